// Finds the parts of a PE file, and refuses files that hold no plain IL.
#pragma once

#include "generator/il/image/bytes.h"
#include "generator/il/image/records.h"

namespace jitquake::il::image {

class PeFile {
  public:
    explicit PeFile(ByteSpan file);

    [[nodiscard]] const CliHeader& cli() const { return cli_; }

    /// `subject` names the bytes in errors, and must outlive the result.
    [[nodiscard]] const SectionHeader& sectionAt(std::uint32_t address,
                                                 std::string_view subject) const;
    /// Reaches to the end of what the file holds of that section.
    [[nodiscard]] Cursor at(std::uint32_t address, std::string_view subject) const;
    [[nodiscard]] ByteSpan contents(Directory directory, std::string_view subject) const;

  private:
    Directory readHeaders();

    ByteSpan file_;
    std::vector<SectionHeader> sections_;
    CliHeader cli_;
};

} // namespace jitquake::il::image
