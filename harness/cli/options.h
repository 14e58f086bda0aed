// The options that several commands share.
#pragma once

#include "generator/generate.h"
#include "harness/cli/command.h"
#include "harness/cli/quantities.h"
#include "harness/judge/target.h"

namespace jitquake::harness {

/// An option whose text `parse(name, text, bounds...)` turns into `value`.
template <class Value, class Parse, class... Bounds>
CLI::Option* addQuantity(CLI::App& command, const std::string& name, const char* help, Value& value,
                         Parse parse, Bounds... bounds) {
    return command.add_option_function<std::string>(
        name, [=, &value](const std::string& text) { value = parse(name, text, bounds...); }, help);
}

CLI::Option* addTime(CLI::App& command, const std::string& name, const char* help,
                     std::optional<Duration>& value);
CLI::Option* addCount(CLI::App& command, const std::string& name, const char* help,
                      std::optional<std::uint64_t>& value, std::uint64_t least = 0);

/// `--jobs`, which is all the cores that this process may use unless given.
void addJobs(CLI::App& command, std::size_t& jobs);

/// Those of every command that runs a JIT.
class JitOptions {
  public:
    void declare(CLI::App& command, bool choosesRuntime = true);

    [[nodiscard]] Limits limits() const;
    [[nodiscard]] jit::Environment settings() const;
    /// Those that were given, each once.
    [[nodiscard]] std::vector<jit::Profile> profiles() const;
    /// One for each runtime, with the first profile that was given.
    [[nodiscard]] std::vector<Target> targets() const;
    [[nodiscard]] std::vector<Target> underEachProfile(const Target& target) const;

    bool json = false;

  private:
    std::vector<std::string> runtimes_;
    std::vector<std::string> profiles_;
    std::vector<std::string> settings_;
    std::optional<Duration> timeout_;
    std::optional<Duration> slow_;
    Limits limits_;
};

class FamilyOptions {
  public:
    void declare(CLI::App& command);
    [[nodiscard]] generator::FamilySet families() const;

  private:
    std::vector<std::string> only_;
    std::vector<std::string> without_;
};

} // namespace jitquake::harness
