// The way around the one row count that metadata cannot always express.
#pragma once

#include "generator/il/module.h"

namespace jitquake::il::image {

/// Adds a row to each table that is listed in runs, by way of an unused interface.
Module withPadding(Module module);

} // namespace jitquake::il::image
