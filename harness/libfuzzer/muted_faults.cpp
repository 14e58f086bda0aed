#include "harness/libfuzzer/muted_faults.h"

#include "harness/records/known_list.h"
#include "jit/errors.h"

#include <fmt/format.h>

#include <fstream>

namespace jitquake::harness {

MutedFaults::MutedFaults(std::filesystem::path file, bool learns)
    : file_(std::move(file)), learns_(learns) {
    if (learns_ && !std::ofstream(file_, std::ios::app)) {
        throw jit::UserError("JITQUAKE_LEARN needs a file that it can write, in JITQUAKE_KNOWN");
    }
    read();
}

void MutedFaults::read() {
    for (const KnownFault& fault :
         file_.empty() ? std::vector<KnownFault>() : readKnownFaults(file_)) {
        if (!fault.isMarkedFixed) {
            signatures_.insert(fault.signature);
        }
    }
}

bool MutedFaults::has(const std::string& signature) {
    if (learns_ && !signatures_.contains(signature)) {
        read();
    }
    return signatures_.contains(signature);
}

void MutedFaults::note(const std::string& signature) const {
    if (learns_) {
        // The first newline is for a file that does not end in one.
        std::ofstream(file_, std::ios::app) << fmt::format("\n\"{}\"\n", signature);
    }
}

} // namespace jitquake::harness
