// The faults that must not stop libFuzzer: a file of signatures, one a line.
#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace jitquake::harness {

class KnownFaults {
  public:
    /// `file` may be empty. Unless `learns`, one that is missing is a `UserError`.
    KnownFaults(std::filesystem::path file, bool learns);

    /// Other processes may have added to the file since the last call.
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
