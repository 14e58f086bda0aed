// Reads a method's header, code and exception clauses (ECMA-335 II.25.4).
#pragma once

#include "generator/il/image/member_reader.h"
#include "generator/il/image/pe_reader.h"

namespace jitquake::il::image {

/// An image whose classes and members all have their handles in a module.
struct OpenImage {
    OpenImage(ByteSpan bytes, Module& module)
        : file(bytes), metadata(file.contents(file.cli().metadata, "the metadata"), bytes.size()),
          classes(metadata, module), signatures(metadata, classes, module),
          members(metadata, classes, signatures, module) {}

    PeFile file;
    MetadataReader metadata;
    ClassReader classes;
    SignatureReader signatures;
    MemberReader members;
};

Body readBody(OpenImage& image, std::uint32_t address);

} // namespace jitquake::il::image
