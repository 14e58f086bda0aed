// The faults that must not stop libFuzzer: those of a list, or of a folder of findings.
#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace jitquake::harness {

class MutedFaults {
  public:
    /// `file` may be empty. Unless `learns`, one that is missing is a `UserError`.
    MutedFaults(std::filesystem::path file, bool learns);

    /// If this learns, other processes may have added to the file since the last call.
    bool has(const std::string& signature);
    /// Adds it to the file, if this learns.
    void note(const std::string& signature) const;

  private:
    void read();

    std::filesystem::path file_;
    bool learns_;
    std::set<std::string> signatures_;
};

} // namespace jitquake::harness
