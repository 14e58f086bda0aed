// Reads the initial data of static fields, whose size the metadata does not always state.
#pragma once

#include "generator/il/image/body_reader.h"

namespace jitquake::il::image {

/// The layouts of the module's classes must have been read.
void readFieldData(OpenImage& image, Module& module);

} // namespace jitquake::il::image
