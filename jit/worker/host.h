// Hosts CoreCLR, and calls the managed driver in it.
#pragma once

#include "jit/protocol.h"
#include "jit/record.h"

#include <filesystem>
#include <span>
#include <string>

namespace jitquake::jit::worker {

class Host {
  public:
    /// `dependencies`, if not empty, is a folder of assemblies that programs may refer to.
    /// `program`, if not empty, is the one file that `run` runs, whatever image it is given.
    Host(const std::filesystem::path& framework, const std::filesystem::path& driver,
         const std::filesystem::path& dependencies, std::filesystem::path program);

    /// Pays for what every program needs, such as the console, so that no program has to.
    void warmUp() const;

    /// `arguments` each end in a zero byte.
    void run(std::span<const std::byte> image, const std::string& arguments,
             RunResult& result) const;

    void compile(std::span<const std::byte> image, const MethodRows& rows, RunResult& result) const;

  private:
    enum class Outcome : std::int32_t { Returned, Threw, Refused }; // As in driver.il.
    struct Reply {
        Outcome outcome;
        std::int32_t exitCode;
        char* text; ///< From `malloc`.
    };

    void execute(const std::string& arguments, RunResult& result) const;
    static void take(const Reply& reply, RunResult& result);

    std::filesystem::path program_;
    void* library_ = nullptr;
    void* host_ = nullptr;
    unsigned domain_ = 0;
    void (*compile_)(const std::byte* image, int imageBytes, std::uint32_t* row,
                     std::uint32_t lastRow, Reply* reply) = nullptr;
    void (*warmUp_)() = nullptr;
    void (*run_)(const std::byte* image, int imageBytes, const char* arguments, int argumentBytes,
                 Reply* reply) = nullptr;
};

} // namespace jitquake::jit::worker
