#include "harness/report/report.h"

#include "harness/files.h"
#include "harness/report/page.h"
#include "harness/report/summaries.h"

namespace jitquake::harness {

void writeReport(const Digest& digest, const std::filesystem::path& folder) {
    create_directories(folder);
    std::vector<KnownFault> known;
    known.reserve(digest.faults.size());
    for (const ReportedFault& fault : digest.faults) {
        known.push_back({fault.signature, fault.record ? fault.record->folder : "", fault.note,
                         fault.novelty == Novelty::Fixed});
    }
    writeFile(folder / "index.html", pageOf(digest, canonical(folder)));
    writeFile(folder / "junit.xml", junitOf(digest));
    writeFile(folder / "summary.md", markdownOf(digest));
    writeFile(folder / "known.txt", knownListText(known, folder));
}

} // namespace jitquake::harness
