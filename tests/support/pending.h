// Puts a fault into a campaign's folder as if an earlier run had seen it.
#pragma once

#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "harness/campaign/store.h"

namespace jitquake::test {

inline void leavePending(const std::filesystem::path& campaign, const std::string& program,
                         harness::Verdict verdict, const std::string& signature,
                         harness::Shard shard = {}) {
    harness::Store(campaign, shard)
        .add({"10.0.12",
              {verdict, signature},
              il::writeImage(il::parseModule(program, "test.il")),
              {{"seed", 1}}});
}

} // namespace jitquake::test
