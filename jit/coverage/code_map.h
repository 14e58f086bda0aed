// The functions and basic blocks of a native library, found without symbols.
#pragma once

#include "jit/coverage/block_channel.h"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace jitquake::jit {

class CodeMap {
  public:
    struct Function {
        std::uint32_t start = 0;
        std::uint32_t bytes = 0;
    };
    /// What an instruction names by address: a string, or else another function.
    struct Mention {
        std::string text;
        std::uint32_t function = 0;
        bool isJump = false; ///< Or a call. Otherwise it only takes the address.
    };

    /// Throws `UserError` unless the file is an x64 library with unwind tables.
    explicit CodeMap(const std::filesystem::path& library);

    /// Both are in the order of their offsets.
    [[nodiscard]] std::span<const Function> functions() const { return functions_; }
    [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }

    [[nodiscard]] std::span<const Block> blocksOf(Function function) const;
    /// In the order of its code.
    [[nodiscard]] std::vector<Mention> mentionsIn(Function function) const;
    /// Differs from build to build.
    [[nodiscard]] std::uint32_t fingerprint() const { return fingerprint_; }

  private:
    struct Section {
        std::uint64_t start = 0;
        std::string bytes;

        [[nodiscard]] bool holds(std::uint64_t offset) const {
            return offset - start < bytes.size();
        }
        /// 0 outside the section.
        [[nodiscard]] std::int32_t numberAt(std::uint64_t offset) const;
    };

    void findFunctions(const Section& index, const Section& frames);
    void findBlocks();
    /// Calls `visit(offset, instruction)` from the function's start to its end.
    template <class Visit> void sweep(Function function, Visit visit) const;

    Section text_;
    Section constants_;
    std::vector<Function> functions_;
    std::vector<Block> blocks_;
    std::uint32_t fingerprint_ = 0;
};

} // namespace jitquake::jit
