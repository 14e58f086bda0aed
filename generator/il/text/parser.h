// Reads ILAsm, as disassemblers print it and as people type it.
#pragma once

#include "generator/il/module.h"

#include <string_view>

namespace jitquake::il {

/// `text` is UTF-8. Throws `FormatError` as "file:line:column: cause", also past the limits of
/// limits.h. Opens no file, so a resource whose bytes are not in the text is empty.
Module parseModule(std::string_view text, std::string_view fileName);

} // namespace jitquake::il
