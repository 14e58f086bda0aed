// Reads ILAsm, as disassemblers print it and as people type it.
#pragma once

#include "generator/il/module.h"

#include <filesystem>
#include <span>
#include <string_view>

namespace jitquake::il {

/// `text` is UTF-8. Throws `FormatError` as "file:line:column: cause", also past the limits of
/// limits.h.
///
/// `folders`, usually the text's own and the framework's, supply what disassemblers leave out: the
/// file of each `.mresource`, and the assemblies of the types that ikdasm prints without `class` or
/// `valuetype`. It is an error if one that is needed is missing.
Module parseModule(std::string_view text, std::string_view fileName,
                   std::span<const std::filesystem::path> folders = {});

} // namespace jitquake::il
