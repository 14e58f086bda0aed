// What a campaign knows of faults. Each cause is pursued once. A key of wrong code may hide several
// causes, so further samples of it are minimized, ever more rarely.
#pragma once

#include "harness/campaign/store.h"
#include "harness/records/finding_record.h"

#include <mutex>
#include <set>

namespace jitquake::harness {

/// Safe to use from any thread.
class Triage {
  public:
    /// Takes over the stored findings, and the stored sightings on `runtimes`.
    Triage(const Store& store, const std::vector<std::string>& runtimes);

    /// Takes over the findings that other shards have stored since.
    void takeInFindings();
    /// Mutes a fault that has its finding elsewhere, or none.
    void learn(const std::string& runtime, const std::string& signature,
               const std::optional<FindingRecord>& record);

    [[nodiscard]] bool isKnown(const std::string& runtime, const std::string& signature) const;

    /// Counts one more program with a known key of wrong code. True if it is due as a sample.
    bool wantsSample(const std::string& runtime, const std::string& key);
    /// Further samples get a share of the CPU time that the search takes.
    void countSearching(Duration cpu);
    void countSampling(Duration cpu);

    /// Returns false if its cause is known by now.
    bool report(Sighting sighting);

    /// The most urgent sighting that `suits`. The caller ends with `accept` or `dismiss`, or leaves
    /// it stored for the next run.
    std::optional<Sighting> take(const std::function<bool(Verdict)>& suits);
    /// Ends the sighting if its minimized repro shows a bug that has a finding already. Otherwise
    /// the caller goes on to `accept`.
    bool dropIfRepeat(const Sighting& sighting, const Finding& finding);
    /// The folder of this campaign's finding of the same bug, if `finding` is the better repro.
    [[nodiscard]] std::optional<std::filesystem::path> outdoneBy(const Finding& finding) const;
    FindingRecord accept(const Sighting& sighting, const Finding& finding);
    /// Its cause gets a few more chances, through other programs.
    void dismiss(const Sighting& sighting);

    [[nodiscard]] std::vector<FindingRecord> findings() const;
    /// First sightings that are neither accepted nor dismissed.
    [[nodiscard]] std::size_t pendingCount() const;

  private:
    using Cause = std::pair<std::string, std::string>;
    /// Every job asks it many times a second, so it never waits for the disk, as the rest may.
    class Causes {
      public:
        /// False if it was there.
        bool add(const Cause& cause) {
            const std::scoped_lock lock(mutex_);
            return causes_.insert(cause).second;
        }
        void remove(const Cause& cause) {
            const std::scoped_lock lock(mutex_);
            causes_.erase(cause);
        }
        [[nodiscard]] bool has(const Cause& cause) const {
            const std::scoped_lock lock(mutex_);
            return causes_.contains(cause);
        }

      private:
        mutable std::mutex mutex_;
        std::set<Cause> causes_;
    };
    struct Sampling {
        std::uint64_t passedOver = 0; ///< Since the last sample.
        std::uint64_t fruitless = 0;  ///< Samples since one showed a new bug.
        bool isUnderWay = false;
    };
    void know(const std::string& runtime, const std::string& signature,
              const std::optional<FindingRecord>& record);
    void close(const Sighting& sighting, bool wasFruitful);

    const Store& store_;
    mutable std::mutex mutex_;
    Causes known_;
    std::map<Cause, int> dismissals_;
    std::map<Cause, Sampling> samplings_;
    Duration samplingCredit_{};
    std::map<std::string, std::vector<WrongCode>> wrongCode_; ///< By runtime.
    std::vector<Sighting> waiting_;
    std::size_t pendingCount_ = 0;
    std::vector<FindingRecord> findings_;
};

} // namespace jitquake::harness
