// Writes what an assembly offers beside its classes: forwarded types and resources.
#pragma once

#include "generator/il/image/token_writer.h"

namespace jitquake::il::image {

void addForwardedTypes(const Module& module, MetadataWriter& metadata, TokenWriter& tokens);

/// Gives the embedded resources as the image stores them.
Bytes addResources(const Module& module, MetadataWriter& metadata, TokenWriter& tokens);

} // namespace jitquake::il::image
