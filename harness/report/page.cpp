#include "harness/report/page.h"

#include "harness/files.h"
#include "harness/judge/phase_blame.h"
#include "harness/report/markup.h"
#include "harness/report/plot.h"
#include "harness/report/style.h"
#include "harness/report/summaries.h"

#include <fmt/ranges.h>

#include <ranges>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

// These keep the page quick to open, whatever the number of faults and shards.
constexpr std::size_t mostInFull = 100;
constexpr std::size_t mostListed = 500;
constexpr std::size_t mostQuotedBytes = 24 << 10;
constexpr std::size_t mostLines = 16;

constexpr std::array novelties{Novelty::Regressed, Novelty::New, Novelty::Known, Novelty::Fixed};

std::string quotedFile(const fs::path& file, std::string_view label, bool isOpen) {
    if (!is_regular_file(file)) {
        return "";
    }
    const il::Bytes content = readFile(file);
    return fmt::format("<details{}><summary>{}</summary><pre>{}{}</pre></details>",
                       isOpen ? " open" : "", label,
                       escaped(asText(content).substr(0, mostQuotedBytes)),
                       content.size() > mostQuotedBytes ? "\n[The rest is in the file.]" : "");
}

std::string growthPlot(const Growth& growth) {
    const bool isTime = growth.measure == Growth::Measure::Time;
    Plot plot{isTime ? "Seconds to compile" : "Bytes of stack",
              growth.pump,
              {{}},
              growth.kind == Growth::Kind::Exponential,
              true};
    for (const Growth::Point& point : growth.points) {
        plot.lines[0].push_back({static_cast<double>(point.n),
                                 isTime ? point.seconds : static_cast<double>(point.stackBytes)});
    }
    return plot.html();
}

std::string table(const std::vector<std::string>& headings, const std::string& rows) {
    return fmt::format(R"(<div class="scroll"><table><tr><th>{}</th></tr>{}</table></div>)",
                       fmt::join(headings, "</th><th>"), rows);
}

class Page {
  public:
    Page(const Digest& digest, fs::path folder) : digest_(digest), folder_(std::move(folder)) {}

    std::string html() {
        std::string body = header();
        for (const Novelty novelty : novelties) {
            body += section(novelty);
        }
        body +=
            matrix() + progress() + yields("families", "Family") + yields("mutators", "Mutator");
        body += folderList("Advisories", "Worth a look, but no faults.", digest_.advisories,
                           "report.md");
        body += folderList("Flaky", "Seen once, and not again under plain dotnet.", digest_.flaky,
                           "sighting.json");
        return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>jitquake: {}</title><style>{}</style></head>
<body>{}</body></html>
)",
                           headline(digest_), styleSheet, body);
    }

  private:
    [[nodiscard]] std::string link(const fs::path& file, const std::string& text) const {
        return fmt::format(R"(<a href="{}">{}</a>)", linkTo(file, folder_), escaped(text));
    }

    [[nodiscard]] std::string header() const {
        std::string tiles;
        for (const Novelty novelty : novelties) {
            const std::size_t count = digest_.count(novelty);
            tiles += fmt::format(
                R"(<a {}><b>{}</b>{}</a>)",
                count == 0 ? "" : fmt::format(R"(class="{0}" href="#{0}")", nameOf(novelty)), count,
                nameOf(novelty));
        }
        return fmt::format(R"(<h1>jitquake: {}</h1><p class="faint">{}</p><nav>{}</nav>)",
                           headline(digest_), escaped(workDone(digest_)), tiles);
    }

    [[nodiscard]] std::string facts(const ReportedFault& fault) const {
        std::string items;
        const auto item = [&](std::string_view label, const std::string& html) {
            items += html.empty() ? "" : fmt::format("<dt>{}</dt><dd>{}</dd>", label, html);
        };
        item("Signature", "<code>" + escaped(fault.signature) + "</code>");
        item("Shows on", escaped(runtimesOf(fault, true)));
        item("Not on", escaped(runtimesOf(fault, false)));
        if (const auto& record = fault.record) {
            item("The JIT", escaped(meaningOf(record->verdict)));
            item("Phase", record->phase == noOptionalPhase ? "" : escaped(record->phase));
            item("Cured by", escaped(fmt::format("{}", fmt::join(record->cures, ", "))));
            item("Files", link(record->folder / "report.md", "report.md") + ", " +
                              link(record->folder / "repro.il", "repro.il"));
        }
        return "<dl>" + items + "</dl>";
    }

    std::string card(const ReportedFault& fault) {
        const auto& record = fault.record;
        std::string details = facts(fault);
        if (record && shown_++ < mostInFull) {
            details += record->growth ? growthPlot(*record->growth) : "";
            details += quotedFile(record->folder / "report.md", "Report, ready to file",
                                  fault.needsAttention());
            details += quotedFile(record->folder / "repro.il", "Repro", false);
        }
        const std::string about =
            record ? fmt::format("{} instructions; {}. ", record->instructions,
                                 record->growth ? record->growth->summary() : fault.signature)
                   : "";
        return fmt::format(
            R"(<details class="{}"><summary><b>{}</b> {}<small>{}{}</small></summary>{}</details>)"
            "\n",
            nameOf(fault.novelty), fault.kind(), escaped(fault.title()), escaped(about),
            withLinks(fault.note), details);
    }

    std::string section(Novelty novelty) {
        constexpr std::array headings{"Regressed", "New", "Known", "Fixed"};
        std::string cards;
        std::size_t count = 0;
        for (const ReportedFault& fault : digest_.faults) {
            if (fault.novelty == novelty && count++ < mostListed) {
                cards += card(fault);
            }
        }
        if (count > mostListed) {
            cards += fmt::format(R"(<p>{} more are in <a href="known.txt">known.txt</a>.</p>)",
                                 count - mostListed);
        }
        return count == 0 ? ""
                          : fmt::format(R"(<h2 id="{}">{}</h2>{})", nameOf(novelty),
                                        headings.at(static_cast<std::size_t>(novelty)), cards);
    }

    [[nodiscard]] std::string matrix() const {
        const std::vector<std::string> runtimes = digest_.runtimes();
        std::vector<std::string> headings{"Fault"};
        std::ranges::transform(runtimes, std::back_inserter(headings), escaped);
        std::string rows;
        for (const ReportedFault& fault :
             std::span(digest_.faults).first(std::min(digest_.faults.size(), mostInFull))) {
            rows += "<tr><td>" + escaped(fault.title()) + "</td>";
            for (const std::string& runtime : runtimes) {
                const auto tried = fault.showsOn.find(runtime);
                rows += tried == fault.showsOn.end() ? "<td></td>"
                        : tried->second              ? R"(<td class="has">fails</td>)"
                                                     : R"(<td class="lacks">ok</td>)";
            }
            rows += "</tr>";
        }
        return rows.empty()
                   ? ""
                   : R"(<h2>Runtimes</h2><p class="faint">An empty cell was not tried.</p>)" +
                         table(headings, rows);
    }

    [[nodiscard]] std::string progress() const {
        const auto plotOf = [&](const char* title, std::uint64_t Milestone::* count) {
            Plot plot{title, "minutes"};
            for (const Chronicle& chronicle :
                 std::span(digest_.chronicles)
                     .first(std::min(digest_.chronicles.size(), mostLines))) {
                auto& line = plot.lines.emplace_back();
                for (const Milestone& each : chronicle.timeline) {
                    line.push_back({each.seconds / 60, static_cast<double>(each.*count)});
                }
            }
            return plot.html();
        };
        const std::string plots = plotOf("Blocks of the JIT covered", &Milestone::blocks) +
                                  plotOf("Findings", &Milestone::findings) +
                                  plotOf("Programs", &Milestone::programs);
        const std::string note =
            digest_.chronicles.size() > 1
                ? fmt::format(
                      R"(<p class="faint">One line for each of the first {} campaigns or shards.</p>)",
                      std::min(digest_.chronicles.size(), mostLines))
                : "";
        return plots.empty()
                   ? ""
                   : fmt::format(R"(<h2>Progress</h2>{}<div class="plots">{}</div>)", note, plots);
    }

    [[nodiscard]] std::string yields(const char* part, const std::string& heading) const {
        static constexpr std::array columns{"programs", "cpu_seconds", "blocks", "faults"};
        std::map<std::string, std::array<double, columns.size()>> sums;
        for (const Chronicle& chronicle : digest_.chronicles) {
            const auto found = chronicle.totals.find(part);
            if (found == chronicle.totals.end()) {
                continue;
            }
            for (const auto& [name, yield] : found->items()) {
                for (std::size_t column = 0; column < columns.size(); ++column) {
                    sums[name][column] += numberIn(yield, columns[column]);
                }
            }
        }
        std::string rows;
        for (const auto& [name, sum] : sums) {
            rows += fmt::format("<tr><td>{}</td><td>{:.0f}</td></tr>", escaped(name),
                                fmt::join(sum, "</td><td>"));
        }
        return rows.empty()
                   ? ""
                   : fmt::format("<h2>Yield of {}</h2>", part) +
                         table({heading, "Programs", "CPU-seconds", "New blocks", "New faults"},
                               rows);
    }

    [[nodiscard]] std::string folderList(std::string_view heading, std::string_view meaning,
                                         std::span<const fs::path> folders,
                                         const char* file) const {
        std::string items;
        for (const fs::path& folder : folders.first(std::min(folders.size(), mostInFull))) {
            items += "<li>" + link(folder / file, folder.filename()) + "</li>";
        }
        return items.empty() ? ""
                             : fmt::format(R"(<h2>{} ({})</h2><p class="faint">{}</p><ul>{}</ul>)",
                                           heading, folders.size(), meaning, items);
    }

    const Digest& digest_;
    fs::path folder_;
    std::size_t shown_ = 0;
};

} // namespace

std::string pageOf(const Digest& digest, const fs::path& folder) {
    return Page(digest, folder).html();
}

} // namespace jitquake::harness
