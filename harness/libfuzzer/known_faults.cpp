#include "harness/libfuzzer/known_faults.h"

#include "jit/errors.h"

#include <boost/algorithm/string/trim.hpp>

#include <fstream>

namespace jitquake::harness {

KnownFaults::KnownFaults(std::filesystem::path file, bool learns)
    : file_(std::move(file)), learns_(learns) {
    if (learns_ && !std::ofstream(file_, std::ios::app)) {
        throw jit::UserError("JITQUAKE_LEARN needs a file that it can write, in JITQUAKE_KNOWN");
    }
    if (!file_.empty() && !is_regular_file(file_)) {
        throw jit::UserError("JITQUAKE_KNOWN: there is no file " + file_.string());
    }
}

void KnownFaults::read() {
    std::ifstream lines(file_);
    for (std::string line; std::getline(lines, line);) {
        signatures_.insert(boost::trim_copy(line));
    }
}

bool KnownFaults::has(const std::string& signature) {
    if (!signatures_.contains(signature)) {
        read();
    }
    return signatures_.contains(signature);
}

void KnownFaults::note(const std::string& signature) const {
    if (learns_) {
        // The first newline is for a file that does not end in one.
        std::ofstream(file_, std::ios::app) << '\n' + signature + '\n';
    }
}

} // namespace jitquake::harness
