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
    /// `program`, if not empty, is the one file that runs, whatever image it is given.
    Host(const std::filesystem::path& framework, const std::filesystem::path& driver,
         const std::filesystem::path& dependencies, std::filesystem::path program);

    /// Pays for what every program needs, such as the console, so that no program has to.
    void warmUp() const;

    // These three return false if the program was refused or threw, which `result` then tells.
    bool load(std::span<const std::byte> image, bool findsWarm, RunResult& result) const;
    bool callWarm(int times, RunResult& result) const;
    /// `arguments` each end in a zero byte.
    bool callMain(const std::string& arguments, RunResult& result) const;
    /// Waits for the foreground threads of a program that is a file.
    void finish(RunResult& result) const;

    /// `type` is an instantiation of the driver's `Marker`. Returns the runtime's id of its method.
    [[nodiscard]] std::uintptr_t makeMarker(const std::string& type) const;
    /// Calls that method often enough for the runtime to promote it.
    void heatMarker() const;

    void compile(std::span<const std::byte> image, const MethodRows& rows, RunResult& result) const;

  private:
    enum class Outcome : std::int32_t { Returned, Threw, Refused }; // As in driver.il.
    struct Reply {
        Outcome outcome;
        std::int32_t exitCode;
        char* text; ///< From `malloc`.
    };

    bool execute(const std::string& arguments, RunResult& result) const;
    static bool take(const Reply& reply, RunResult& result);

    std::filesystem::path program_;
    void* library_ = nullptr;
    void* host_ = nullptr;
    unsigned domain_ = 0;
    void (*compile_)(const std::byte* image, int imageBytes, std::uint32_t* row,
                     std::uint32_t lastRow, Reply* reply) = nullptr;
    void (*warmUp_)() = nullptr;
    void (*load_)(const std::byte* image, int imageBytes, const char* path, int findsWarm,
                  Reply* reply) = nullptr;
    void (*callWarm_)(int times, Reply* reply) = nullptr;
    void (*callMain_)(const char* arguments, int argumentBytes, Reply* reply) = nullptr;
    std::uintptr_t (*makeMarker_)(const char* type) = nullptr;
    void (*heatMarker_)() = nullptr;
};

} // namespace jitquake::jit::worker
