// libFuzzer target: a file is refused with a FormatError, or its model survives a round trip.
#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace jitquake::il;
    Bytes written;
    try {
        written = writeImage(readImage({data, size}));
    } catch (const FormatError&) {
        return 0;
    }
    if (writeImage(readImage(written)) != written) {
        std::abort();
    }
    return 0;
}
