// libFuzzer target: a text is refused with a FormatError, or its model survives a round trip.
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "generator/il/text/printer.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace jitquake::il;
    std::string printed;
    Bytes image;
    try {
        const Module module = parseModule({reinterpret_cast<const char*>(data), size}, "input.il");
        printed = printModule(module);
        image = writeImage(module);
    } catch (const FormatError&) {
        return 0;
    }
    if (writeImage(parseModule(printed, "printed.il")) != image) {
        std::abort();
    }
    return 0;
}
