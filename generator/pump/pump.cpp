#include "generator/pump/pump.h"

namespace jitquake::generator {

std::vector<Pump> allPumps(il::Module& module) {
    std::vector<Pump> all;
    for (std::vector<Pump> some : {callPumps(module), codePumps(module), typePumps(module)}) {
        std::ranges::move(some, std::back_inserter(all));
    }
    return all;
}

} // namespace jitquake::generator
