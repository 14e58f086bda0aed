// Wraps field data, code and metadata in a PE file.
#pragma once

#include "generator/il/image/bytes.h"
#include "generator/il/image/schema.h"

namespace jitquake::il::image {

struct ImageParts {
    Bytes fieldData;
    Bytes code;
    Bytes resources;
    Bytes metadata;
    Token entryPoint = nullToken;
};

/// Field data comes first, so that every address is known before the metadata is made.
std::uint32_t fieldDataAddress();
std::uint32_t codeAddress(const ImageParts& parts);

Bytes writePeFile(const ImageParts& parts);

} // namespace jitquake::il::image
