#include "harness/cli/options.h"

#include "jit/errors.h"

#include <fmt/format.h>

#include <sched.h>

#include <regex>

namespace jitquake::harness {
namespace {

constexpr std::uint64_t unbounded = ~std::uint64_t{0};

/// Takes one value each time it is given, so that it swallows no file name.
CLI::Option* addList(CLI::App& command, const char* name, std::vector<std::string>& values,
                     const char* help) {
    return command.add_option(name, values, help)->allow_extra_args(false);
}

} // namespace

CLI::Option* addTime(CLI::App& command, const std::string& name, const char* help,
                     std::optional<Duration>& value) {
    return addQuantity(command, name, help, value, parseTime)->type_name("TIME");
}

CLI::Option* addCount(CLI::App& command, const std::string& name, const char* help,
                      std::optional<std::uint64_t>& value, std::uint64_t least) {
    return addQuantity(command, name, help, value, parseCount, least, unbounded)->type_name("N");
}

void addJobs(CLI::App& command, std::size_t& jobs) {
    cpu_set_t usable;
    jobs = sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
    addQuantity(command, "--jobs", "Programs to run at once (all cores)", jobs, parseCount, 1U,
                1024U)
        ->type_name("N");
}

void JitOptions::declare(CLI::App& command, bool choosesRuntime) {
    if (choosesRuntime) {
        addList(command, "--runtime", runtimes_,
                "A version or a path; repeatable (the newest found)");
        addQuantity(command, "--stack", "Stack of the thread that compiles and runs (1M)",
                    limits_.stack, parseSize, 256U << 10, 1U << 30)
            ->type_name("SIZE");
    }
    addList(command, "--profile", profiles_,
            "full: tiering off; tiered: OSR and PGO; stress: random knobs (full; for fuzz, all)")
        ->delimiter(',')
        ->check(CLI::IsMember(
            std::vector<std::string>(jit::profileNames.begin(), jit::profileNames.end())));
    addList(command, "--env", settings_, "A setting for the run under test; repeatable")
        ->type_name("K=V");
    addTime(command, "--timeout", "CPU time after which a compilation hangs (10s)", timeout_);
    addTime(command, "--slow", "CPU time after which a compilation is slow (1s)", slow_);
    addQuantity(command, "--memory", "Resident memory of the process (2G)", limits_.memory,
                parseSize, 64U << 20, 1ULL << 40)
        ->type_name("SIZE");

    jit::Budgets& budgets = limits_.budgets;
    const auto addBudget = [&](const char* name, const char* help, std::uint64_t& value) {
        addQuantity(command, name, fmt::format("{} ({})", help, value).c_str(), value, parseCount,
                    0U, unbounded)
            ->type_name("N");
    };
    addBudget("--max-inlines", "Inlines in one compilation", budgets.inlines);
    addBudget("--max-inline-depth", "Depth of an inline", budgets.inlineDepth);
    addBudget("--max-generic-complexity", "Types in an inlinee's instantiation",
              budgets.genericComplexity);
    addQuantity(
        command, "--max-frame",
        fmt::format("Frame of a method that inlines ({}K)", budgets.frameBytes >> 10).c_str(),
        budgets.frameBytes, parseSize, 0U, 1ULL << 40)
        ->type_name("SIZE");
    command.add_flag("--enforce-budgets", limits_.enforcesBudgets, "Veto inlines past a budget");
    command.add_flag("--json", json, "Print one JSON object a line");
}

Limits JitOptions::limits() const {
    Limits limits = limits_;
    limits.isTimeoutChosen = timeout_.has_value();
    limits.isSlowChosen = slow_.has_value();
    limits.timeout = timeout_.value_or(limits.timeout);
    limits.slow = slow_.value_or(std::min(limits.slow, limits.timeout));
    return limits;
}

jit::Environment JitOptions::settings() const {
    jit::Environment settings;
    for (const std::string& setting : settings_) {
        const std::string name = setting.substr(0, setting.find('='));
        if (name == setting || !std::regex_match(name, std::regex("[A-Za-z_][A-Za-z0-9_]*"))) {
            throw jit::UserError(fmt::format(
                "--env wants NAME=VALUE, as in DOTNET_JitNoInline=1, not '{}'", setting));
        }
        settings[name] = setting.substr(name.size() + 1);
    }
    return settings;
}

std::vector<jit::Profile> JitOptions::profiles() const {
    std::vector<jit::Profile> chosen;
    for (const std::string& name : profiles_) {
        if (const jit::Profile profile = jit::profileNamed(name).value();
            !std::ranges::contains(chosen, profile)) {
            chosen.push_back(profile);
        }
    }
    return chosen;
}

std::vector<Target> JitOptions::targets() const {
    const jit::Profile profile = profiles_.empty() ? jit::Profile::Full : profiles().front();
    std::vector<Target> targets;
    for (const std::string& wanted : runtimes_.empty() ? std::vector<std::string>{""} : runtimes_) {
        jit::Runtime runtime = jit::findRuntime(wanted);
        const auto same = std::ranges::find_if(
            targets, [&](const Target& each) { return each.runtime.version == runtime.version; });
        if (same == targets.end()) {
            targets.push_back({std::move(runtime), settings(), limits(), profile});
        } else if (same->runtime.framework != runtime.framework) {
            throw jit::UserError(fmt::format(
                "two runtimes are both named {}: test them in separate runs", runtime.version));
        }
    }
    return targets;
}

std::vector<Target> JitOptions::underEachProfile(const Target& target) const {
    std::vector<Target> all;
    for (const jit::Profile profile : profiles()) {
        all.emplace_back(target).profile = profile;
    }
    return all.empty() ? std::vector{target} : all;
}

void FamilyOptions::declare(CLI::App& command) {
    std::string names;
    for (const generator::Family& family : generator::allFamilies()) {
        names.append(names.empty() ? "" : ", ").append(family.name);
    }
    addList(command, "--only", only_, ("Use only these families: " + names).c_str())
        ->delimiter(',')
        ->type_name("FAMILY");
    addList(command, "--without", without_, "Leave out these families")
        ->delimiter(',')
        ->type_name("FAMILY");
}

generator::FamilySet FamilyOptions::families() const {
    try {
        return generator::selectFamilies(only_, without_);
    } catch (const std::invalid_argument& error) {
        throw jit::UserError(error.what());
    }
}

} // namespace jitquake::harness
