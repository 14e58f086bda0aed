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

    /// The assemblies beside the file that it refers to, and those that they refer to in turn.
    [[nodiscard]] std::vector<std::filesystem::path> dependencies() const;
};

} // namespace jitquake::harness
