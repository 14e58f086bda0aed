// Child processes that can be measured, and that never outlive the thread that started them.
#pragma once

#include "jit/measures.h"
#include "jit/os/descriptor.h"

#include <csignal>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace jitquake::jit {

using Environment = std::map<std::string, std::string>;

/// This process's variables.
Environment currentEnvironment();

/// The folder that holds the running executable.
std::filesystem::path executableFolder();

/// Looks in `PATH`, unless `name` has a slash.
std::optional<std::filesystem::path> findProgram(const std::string& name);

struct Launch {
    std::filesystem::path program;
    std::vector<std::string> arguments;
    Environment environment = currentEnvironment();
    /// What the child gets as its descriptors 0, 1, 2 and so on. -1 is `/dev/null`.
    std::vector<int> descriptors{-1, 1, 2};
    std::filesystem::path workingFolder;
    /// Keeps the terminal's Ctrl-C from the child, and lets `kill` reach its descendants.
    bool ownGroup = true;
    /// Denies TCP, and writes outside `workingFolder`, where the kernel can.
    bool confined = false;
    int signalWhenOrphaned = SIGKILL;
};

struct Exit {
    int code = 0;
    int signal = 0;
    Duration cpu{}; ///< With that of the descendants that it waited for.
    std::uint64_t peakMemoryBytes = 0;

    /// As a shell would give it.
    [[nodiscard]] int status() const { return signal != 0 ? 128 + signal : code; }
};

class Process {
  public:
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    enum class Event : std::uint8_t { Timeout, Readable, Exited };
    /// Waits until the child exits, `descriptor` (if any) can be read, or `limit` has passed.
    Event await(Duration limit, int descriptor = -1);

    void pause(Duration time) const;
    Exit wait();
    Exit kill();

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] Duration cpu() const;
    [[nodiscard]] std::uint64_t residentBytes() const;

  private:
    int id_ = 0;
    bool ownGroup_;
    Descriptor handle_;
    std::optional<Exit> exit_;
};

/// 0 if there is no such process.
std::uint64_t residentBytesOf(int process);

/// The CPU time of this thread, and of the children that it has started and waited for.
Duration threadCpuWithChildren();

/// The CPU time of this process, and of all the children that it has waited for.
Duration processCpuWithChildren();

} // namespace jitquake::jit
