// A program that a user gave us: an assembly or IL text, told apart by content.
#pragma once

#include "generator/il/module.h"

#include <filesystem>

namespace jitquake::harness {

struct ProgramFile {
    std::filesystem::path path;
    il::Module module; ///< Its methods are in the order of the image's rows.
    il::Bytes image;   ///< The file itself, if it is an assembly.

    bool isText = false;

    /// Throws `UserError` with the cause if the file is not a program.
    /// `framework` helps to read text that a disassembler printed.
    static ProgramFile load(const std::filesystem::path& path,
                            const std::filesystem::path& framework = {});

    /// The assemblies beside the file that it needs, directly or not; and the files, beside it or
    /// in the working folder, whose plain name is an argument or one of its strings.
    [[nodiscard]] std::vector<std::filesystem::path>
    companions(std::vector<std::string> arguments) const;
};

} // namespace jitquake::harness
