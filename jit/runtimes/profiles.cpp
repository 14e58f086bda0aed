#include "jit/runtimes/profiles.h"

#include "jit/runtimes/settings.h"

#include <algorithm>

namespace jitquake::jit {

std::string_view nameOf(Profile profile) {
    return profileNames.at(static_cast<std::size_t>(profile));
}

std::optional<Profile> profileNamed(std::string_view name) {
    const auto index = std::ranges::find(profileNames, name) - profileNames.begin();
    return index < std::ssize(profileNames) ? std::optional(static_cast<Profile>(index))
                                            : std::nullopt;
}

Environment settingsOf(Profile profile) {
    if (profile != Profile::Tiered) {
        return fullProfile();
    }
    // Calls count from the start, and tier 0 is instrumented at once. A loop moves to OSR code
    // after some forty iterations, over all calls, so even short ones do. Numbers are hexadecimal.
    return {{"DOTNET_TieredCompilation", "1"},
            {"DOTNET_TieredPGO", "1"},
            {"DOTNET_TieredPGO_InstrumentOnlyHotCode", "0"},
            {"DOTNET_TC_CallCountingDelayMs", "0"},
            {"DOTNET_TC_QuickJitForLoops", "1"},
            {"DOTNET_TC_OnStackReplacement_InitialCounter", "2"},
            {"DOTNET_OSR_CounterBump", "2"},
            {"DOTNET_OSR_HitLimit", "14"}};
}

bool isTiering(const Environment& settings) {
    const auto setting = settings.find("DOTNET_TieredCompilation");
    return setting != settings.end() && setting->second != "0";
}

bool isTieringSetting(std::string_view name) {
    return name.starts_with("DOTNET_Tiered") || name.starts_with("DOTNET_TC_") ||
           name.starts_with("DOTNET_OSR_");
}

} // namespace jitquake::jit
