#include "jit/runtimes/settings.h"

#include <fmt/format.h>

namespace jitquake::jit {

Environment fullProfile() { return {{"DOTNET_TieredCompilation", "0"}}; }

Environment assertSettings() { return {{"DOTNET_JitEnableNoWayAssert", "1"}}; }

Environment threadStackSettings(std::uint64_t bytes) {
    const std::string hexadecimal = fmt::format("{:X}", bytes);
    return {{"DOTNET_DefaultStackSize", hexadecimal},
            {"DOTNET_Thread_DefaultStackSize", hexadecimal}};
}

Environment hostingSettings(const Runtime& runtime) {
    Environment settings{{"DOTNET_EnableWriteXorExecute", "0"},
                         {"DOTNET_gcConcurrent", "0"},
                         {"DOTNET_GCgen0size", "400000"},
                         {"DOTNET_EnableDiagnostics_IPC", "0"},
                         {"DOTNET_EnableDiagnostics_Debugger", "0"}};
    // A killed runtime leaves its diagnostic sockets behind. Before 8 only this switch stops
    // them; from 8 on it would stop the probe too.
    if (runtime.major() == 6 || runtime.major() == 7) {
        settings["DOTNET_EnableDiagnostics"] = "0";
    }
    return settings;
}

bool isRuntimeSetting(std::string_view name) {
    // These steer libraries and applications.
    if (name == "DOTNET_ENVIRONMENT" || name.starts_with("DOTNET_SYSTEM_") ||
        name.starts_with("DOTNET_RUNNING_")) {
        return false;
    }
    return name.starts_with("DOTNET_") || name.starts_with("COMPlus_") ||
           name.starts_with("CORECLR_");
}

Environment environmentWithoutRuntimeSettings() {
    Environment variables = currentEnvironment();
    std::erase_if(variables, [](const auto& variable) { return isRuntimeSetting(variable.first); });
    return variables;
}

} // namespace jitquake::jit
