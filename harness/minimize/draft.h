// An edit, and the tools of generator/edit/ that passes write edits with.
#pragma once

#include "generator/edit/code_shape.h"

#include <functional>

namespace jitquake::harness {

using generator::Code;
using generator::CodeRange;
using generator::CodeShape;
using generator::Draft;
using generator::forEachBody;
using generator::forEachShape;
using generator::zeroOf;

using Edit = std::function<void(Draft&)>;

} // namespace jitquake::harness
