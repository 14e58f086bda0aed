#include "harness/records/known_list.h"

#include "harness/files.h"
#include "harness/records/finding_record.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <boost/algorithm/string/trim.hpp>
#include <spdlog/spdlog.h>

#include <iomanip>
#include <sstream>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view fixedMark = "fixed";

/// Every signature begins with a word and a colon.
bool isSignature(const std::string& word) {
    const std::size_t colon = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz-");
    return colon != 0 && colon != std::string::npos && word[colon] == ':' &&
           !word.substr(colon).starts_with("://");
}

void addFolder(const fs::path& folder, const KnownFault& like, std::vector<KnownFault>& faults) {
    for (const FindingRecord& record : faultsIn(folder)) {
        faults.push_back({record.signature, record.folder, like.note, like.isMarkedFixed});
    }
}

void readLine(const std::string& line, const fs::path& list, const std::string& where,
              std::vector<KnownFault>& faults) {
    KnownFault fault;
    std::istringstream words(line);
    for (std::string word; (words >> std::ws).peek() != '#' && words >> std::quoted(word);) {
        if (word == fixedMark && fault.signature.empty() && fault.folder.empty()) {
            fault.isMarkedFixed = true;
        } else if (isSignature(word) && fault.signature.empty() && fault.folder.empty()) {
            fault.signature = word;
        } else if (fault.folder.empty() && !word.contains("://")) {
            fault.folder = (list.parent_path() / word).lexically_normal();
        } else {
            throw jit::UserError(
                fmt::format("{}: unexpected '{}'; begin a note with #", where, word));
        }
    }
    std::getline(words.ignore(), fault.note);
    boost::trim(fault.note);
    if (fault.signature.empty() && fault.folder.empty()) {
        if (fault.isMarkedFixed) {
            throw jit::UserError(where + ": say what is fixed, by its signature or its folder");
        }
    } else if (!fault.signature.empty()) {
        if (!fault.folder.empty() && !exists(fault.folder / "finding.json")) {
            spdlog::warn(
                "{}",
                printable(fmt::format(
                    "{}: there is no finding in {}, so the fault is known by its signature alone",
                    where, fault.folder.string())));
            fault.folder.clear();
        }
        faults.push_back(std::move(fault));
    } else if (is_directory(fault.folder)) {
        addFolder(fault.folder, fault, faults);
    } else {
        throw jit::UserError(fmt::format("{}: {} is neither a signature nor a folder", where,
                                         fault.folder.string()));
    }
}

} // namespace

bool KnownFault::showsAnywhere() const {
    return std::ranges::any_of(replays, [](const auto& each) { return each.second.shows; });
}

std::vector<KnownFault> readKnownFaults(const fs::path& path) {
    std::vector<KnownFault> faults;
    if (is_directory(path)) {
        addFolder(path, {}, faults);
        return faults;
    }
    std::istringstream lines(readTypedText(path));
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        readLine(line, path, fmt::format("{}, line {}", path.string(), ++number), faults);
    }
    return faults;
}

std::string knownListText(const std::vector<KnownFault>& faults, const fs::path& folder) {
    std::ostringstream text;
    text << "# Faults that `jitquake fuzz --known` does not report as new. One a line:\n"
            "#   [fixed] SIGNATURE [FOLDER]  # a note or a link\n";
    const auto word = [&](const std::string& plain) {
        if (plain.find_first_of(" \t\"#\\") == std::string::npos) {
            text << printable(plain) << ' ';
        } else {
            text << std::quoted(printable(plain)) << ' ';
        }
    };
    const fs::path base = weakly_canonical(absolute(folder));
    for (const KnownFault& fault : faults) {
        if (fault.isMarkedFixed) {
            word(std::string(fixedMark));
        }
        word(fault.signature);
        if (!fault.folder.empty()) {
            word(weakly_canonical(absolute(fault.folder)).lexically_proximate(base));
        }
        text << " #" << (fault.note.empty() ? "" : " ") << printable(fault.note) << '\n';
    }
    return text.str();
}

} // namespace jitquake::harness
