#include "harness/cli/console.h"

#include "harness/text.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <sys/ioctl.h>
#include <unistd.h>

namespace jitquake::harness {
namespace {

constexpr std::string_view clearLine = "\r\x1B[K";
constexpr std::chrono::seconds loggedStatusInterval(15);

bool isTerminal() { return isatty(STDERR_FILENO) != 0; }

} // namespace

void startLogging() {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("jitquake"));
    spdlog::set_pattern(std::string(isTerminal() ? clearLine : "") + "[%T] %v");
}

void showStatus(const std::string& line) {
    if (isTerminal()) {
        // A line that wraps cannot be rewritten.
        winsize window{};
        ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
        fmt::print(stderr, "{}{}", clearLine, line.substr(0, window.ws_col - 1U));
        return;
    }
    static auto lastLogged = std::chrono::steady_clock::now();
    if (const auto now = std::chrono::steady_clock::now();
        !line.empty() && now - lastLogged >= loggedStatusInterval) {
        lastLogged = now;
        spdlog::info("{}", line);
    }
}

void printError(std::string_view message) {
    fmt::print(stderr, "jitquake: {}\n", printable(message));
}

void printLine(const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

void printJson(const nlohmann::ordered_json& object) { printLine(jsonText(object)); }

} // namespace jitquake::harness
