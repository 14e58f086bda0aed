#include "harness/records/finding_record.h"

#include "harness/program_file.h"
#include "harness/records/stored.h"

namespace jitquake::harness {

namespace fs = std::filesystem;

FindingRecord FindingRecord::read(const fs::path& folder) {
    return readStored(
        folder / "finding.json", findingFormat, [&](const nlohmann::ordered_json& json) {
            using Names = std::vector<std::string>;
            FindingRecord record{
                .folder = folder.has_filename() ? folder : folder.parent_path(),
                .verdict =
                    verdictNamed(json.at("verdict").get<std::string>()).value_or(Verdict::Ok),
                .signature = json.at("signature"),
                .phase = json.value("phase", ""),
                .runtime = json.at("runtime"),
                .build = json.value("build", ""),
                .witness = json.value("witness", ""),
                .stackBytes = json.value("stack_bytes", Limits().stack),
                .environment = json.value("env", jit::Environment()),
                .arguments = json.value("arguments", Names()),
                .instructions = json.value("instructions", std::size_t{0}),
                .cures = json.value("cures", Names()),
                .spread = {json.value("affected", Names()), json.value("clean", Names())},
                .shard = json.value("/origin/shard"_json_pointer, "")};
            if (json.contains("healthy_exit_code")) {
                record.healthyExitCode = json["healthy_exit_code"];
            }
            if (json.contains("growth")) {
                record.growth = Growth::fromJson(json["growth"]);
            }
            return record;
        });
}

fs::path FindingRecord::program() const {
    return folder / (exists(folder / "repro.dll") ? "repro.dll" : "repro.il");
}

WrongCode FindingRecord::wrongCode() const {
    if (WrongCode named{signature, phase}; !named.traits.empty()) {
        return named;
    }
    try {
        return {signature, phase, traitsOf(ProgramFile::load(program()).module)};
    } catch (const jit::UserError&) {
        return {signature, phase};
    }
}

std::vector<FindingRecord> faultsIn(const fs::path& folder) {
    const std::vector<fs::path> folders =
        exists(folder / "finding.json")
            ? std::vector{folder}
            : foldersWith(is_directory(folder / "findings") ? folder / "findings" : folder,
                          "finding.json");
    std::vector<FindingRecord> faults;
    for (const fs::path& each : folders) {
        if (FindingRecord record = FindingRecord::read(each); isFault(record.verdict)) {
            faults.push_back(std::move(record));
        }
    }
    return faults;
}

} // namespace jitquake::harness
