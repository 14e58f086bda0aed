// jitquake report
#include "harness/cli/command.h"
#include "harness/cli/console.h"
#include "harness/report/report.h"
#include "harness/report/summaries.h"
#include "harness/text.h"

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

struct ReportOptions {
    std::vector<fs::path> campaigns;
    fs::path folder;
    bool json = false;
};

int report(const ReportOptions& options) {
    const Digest digest = Digest::of(options.campaigns);
    writeReport(digest, options.folder);
    const std::string page = options.folder / "index.html";
    if (!options.json) {
        printLine(printable(headline(digest) + ": " + page));
        return NoFault;
    }
    nlohmann::ordered_json faults = nlohmann::ordered_json::array();
    for (const ReportedFault& fault : digest.faults) {
        auto& entry = faults.emplace_back(nlohmann::ordered_json{{"status", nameOf(fault.novelty)},
                                                                 {"signature", fault.signature},
                                                                 {"note", fault.note},
                                                                 {"runtimes", fault.showsOn}});
        if (const auto& record = fault.record) {
            entry.update({{"id", record->id()},
                          {"verdict", nameOf(record->verdict)},
                          {"runtime", record->runtime},
                          {"dir", record->folder.string()}});
        }
    }
    printJson({{"page", page}, {"findings", faults}});
    return NoFault;
}

} // namespace

Action reportCommand(CLI::App& command) {
    auto options = std::make_shared<ReportOptions>();
    command.add_option("DIR", options->campaigns, "Campaigns' folders, or folders that hold such")
        ->required();
    command.add_option("--out", options->folder, "Where the page and the summaries go")->required();
    command.add_flag("--json", options->json, "Print the faults as one JSON object");
    return [options](const auto& /*trailing*/) { return report(*options); };
}

} // namespace jitquake::harness
