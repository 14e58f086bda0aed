// Counts the yield of each strategy, family or mutator, and tells which of them pay.
#pragma once

#include "harness/campaign/yield.h"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <mutex>

namespace jitquake::harness {

/// Safe to use from any thread.
class Ledger {
  public:
    /// Where several take part in each program and all get its gain, their differences are blurred.
    enum class Credit : std::uint8_t { Sole, Shared };

    explicit Ledger(Credit credit = Credit::Shared) : credit_(credit) {}

    /// Each of `names` had a part in the program.
    void add(const std::vector<std::string>& names, const Yield& yield);

    /// What a second spent on it has brought of late, against the average. It stays near enough to
    /// 1 that nothing starves. What was never tried has the most.
    [[nodiscard]] double merit(std::string_view name) const;
    [[nodiscard]] double jointMerit(const std::vector<std::string>& names) const;

    [[nodiscard]] nlohmann::ordered_json toJson() const;
    void restore(const nlohmann::ordered_json& stored);

  private:
    struct Recent {
        double gain = 0;
        double seconds = 0;
    };
    struct Account {
        Yield total;
        Recent recent;
    };

    Credit credit_;
    mutable std::mutex mutex_;
    std::map<std::string, Account, std::less<>> accounts_;
    Recent all_;
    double age_ = 0; ///< In CPU-seconds.
};

nlohmann::ordered_json yieldJson(const Yield& yield);

} // namespace jitquake::harness
