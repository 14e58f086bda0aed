#include "jit/os/spawn.h"

#include "jit/os/confinement.h"

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/environment.hpp>
#include <boost/process/v2/posix/vfork_launcher.hpp>
#include <boost/process/v2/process.hpp>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace jitquake::jit {
namespace {

namespace process = boost::process::v2;

/// Runs between `vfork` and `exec`, in our memory, where it may only make system calls.
class ChildSetup {
  public:
    explicit ChildSetup(const Launch& launch) : launch_(launch) {
        // Copies above the targets, so that no `dup2` overwrites the source of a later one.
        const Descriptor null(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "/dev/null"));
        for (const int source : launch.descriptors) {
            const int original = source < 0 ? null.get() : source;
            sources_.emplace_back(
                checked(fcntl(original, F_DUPFD_CLOEXEC, launch.descriptors.size()), "fcntl"));
        }
        for (const auto& [name, value] : launch.environment) {
            variables_.emplace_back(name).append("=").append(value);
        }
        for (const std::string& variable : variables_) {
            pointers_.push_back(variable.c_str());
        }
        pointers_.push_back(nullptr);
        if (launch.confined) {
            confinement_.emplace(launch.workingFolder);
        }
    }

    // NOLINTBEGIN(readability-identifier-naming): Boost.Process calls these by name.
    template <class Launcher, class... Unused>
    process::error_code on_setup(Launcher& launcher, const Unused&...) {
        launcher.env = pointers_.data();
        for (std::size_t target = STDERR_FILENO + 1; target < sources_.size(); ++target) {
            launcher.fd_whitelist.push_back(static_cast<int>(target));
        }
        return {};
    }

    template <class... Unused> process::error_code on_exec_setup(const Unused&...) {
        return prepare() ? process::error_code()
                         : process::error_code(errno, boost::system::system_category());
    }

    // The launcher would call `exit`, and so run our destructors.
    template <class... Unused> void on_exec_error(const Unused&...) { _exit(EXIT_FAILURE); }
    // NOLINTEND(readability-identifier-naming)

  private:
    [[nodiscard]] bool prepare() const {
        const rlimit noCoreFile{};
        if (prctl(PR_SET_PDEATHSIG, launch_.signalWhenOrphaned) != 0 || getppid() != parent_ ||
            (launch_.ownGroup &&
             (setpgid(0, 0) != 0 || setrlimit(RLIMIT_CORE, &noCoreFile) != 0)) ||
            (!launch_.workingFolder.empty() && chdir(launch_.workingFolder.c_str()) != 0) ||
            (confinement_ && !confinement_->enter())) {
            return false;
        }
        for (std::size_t target = 0; target < sources_.size(); ++target) {
            if (dup2(sources_[target].get(), static_cast<int>(target)) < 0) {
                return false;
            }
        }
        return true;
    }

    const Launch& launch_;
    pid_t parent_ = getpid();
    std::vector<Descriptor> sources_;
    std::vector<std::string> variables_;
    std::vector<const char*> pointers_;
    std::optional<Confinement> confinement_;
};

} // namespace

int spawn(const Launch& launch) {
    boost::asio::io_context context;
    // A `fork` would copy the page tables of a whole campaign.
    process::process child = process::posix::vfork_launcher()(
        context.get_executor(), launch.program.string(), launch.arguments, ChildSetup(launch));
    const int id = child.id();
    child.detach();
    return id;
}

std::optional<std::filesystem::path> findProgram(const std::string& name) {
    std::filesystem::path found =
        name.contains('/')
            ? std::filesystem::absolute(name)
            : std::filesystem::path(process::environment::find_executable(name).string());
    if (!is_regular_file(found) || access(found.c_str(), X_OK) != 0) {
        return std::nullopt;
    }
    return found;
}

} // namespace jitquake::jit
