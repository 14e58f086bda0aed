#include "jit/os/process.h"

#include "jit/os/clock.h"
#include "jit/os/spawn.h"

#include <fmt/format.h>

#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <thread>

namespace jitquake::jit {
namespace {

thread_local Duration childrenOfThread{};

Duration cpuOf(const rusage& usage) {
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

Duration cpuOf(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return cpuOf(usage);
}

} // namespace

Environment currentEnvironment() {
    Environment variables;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (const auto equals = text.find('='); equals != std::string_view::npos) {
            variables.emplace(text.substr(0, equals), text.substr(equals + 1));
        }
    }
    return variables;
}

std::filesystem::path executableFolder() {
    static const auto folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    return folder;
}

Process::Process(const Launch& launch)
    : id_(spawn(launch)), ownGroup_(launch.ownGroup),
      handle_(checked(syscall(SYS_pidfd_open, id_, 0), "pidfd_open")) {}

Process::~Process() { kill(); }

Process::Event Process::await(Duration limit, int descriptor) {
    std::array<pollfd, 2> watched{{{descriptor, POLLIN, 0}, {handle_.get(), POLLIN, 0}}};
    const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(limit).count();
    if (poll(watched.data(), watched.size(), static_cast<int>(milliseconds)) <= 0) {
        return Event::Timeout;
    }
    return watched[0].revents != 0 ? Event::Readable : Event::Exited;
}

void Process::pause(Duration time) const {
    ::kill(id_, SIGSTOP);
    std::this_thread::sleep_for(time);
    ::kill(id_, SIGCONT);
}

Exit Process::wait() {
    if (!exit_) {
        int status = 0;
        rusage usage{};
        while (wait4(id_, &status, 0, &usage) < 0 && errno == EINTR) {
        }
        exit_ = {.code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                 .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                 .cpu = cpuOf(usage),
                 .peakMemoryBytes = static_cast<std::uint64_t>(usage.ru_maxrss) << 10};
        childrenOfThread += exit_->cpu;
    }
    return *exit_;
}

Exit Process::kill() {
    if (!exit_) {
        ::kill(ownGroup_ ? -id_ : id_, SIGKILL);
    }
    return wait();
}

Duration Process::cpu() const {
    if (exit_) {
        return exit_->cpu;
    }
    clockid_t clock{};
    return clock_getcpuclockid(id_, &clock) == 0 ? readClock(clock) : Duration();
}

std::uint64_t Process::residentBytes() const { return exit_ ? 0 : residentBytesOf(id_); }

std::uint64_t residentBytesOf(int process) {
    std::uint64_t mappedPages = 0;
    std::uint64_t residentPages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> mappedPages >> residentPages;
    return residentPages * static_cast<std::uint64_t>(getpagesize());
}

Duration threadCpuWithChildren() { return readClock(CLOCK_THREAD_CPUTIME_ID) + childrenOfThread; }

Duration processCpuWithChildren() { return cpuOf(RUSAGE_SELF) + cpuOf(RUSAGE_CHILDREN); }

} // namespace jitquake::jit
