#pragma once

#include "model/io/Descriptor.h"
#include "tests/sweep/Image.h"
#include "tests/sweep/Interception.h"

#include <optional>
#include <set>
#include <vector>

namespace bindery::test::sweep {

/// Follows a folder from call to call, and works out what a power cut could leave of it.
///
/// A file's bytes and attributes are certain once the file has been synced. A change to names is atomic, and certain
/// once each folder that gains a name has been synced, or for a removal the one that loses it. Whatever else is pending
/// may be lost in any combination, except that the changes to one name keep their order.
class Recording
{
public:
    /// All that the folder holds now is taken to be on disk.
    explicit Recording(std::string folder);

    /// Takes in the effect of a call that has just been made.
    void note(const DiskCall& call);

    /// Says of each pending change in turn whether it reached the disk.
    using Luck = std::function<bool(bool isToNames)>;
    Image afterPowerCut(const Luck& luck) const;

private:
    using Name = std::pair<ino_t, std::string>;

    struct Change {
        /// Nothing for a name that goes.
        std::map<Name, std::optional<ino_t>> names;
        /// For a change to one node: its attributes afterwards, and the bytes that differ from `offset` on.
        ino_t id = 0;
        Image::Node patch;
        std::size_t offset = 0;
        std::size_t size = 0;
        /// The nodes that must still be synced.
        std::set<ino_t> awaits;

        void applyTo(Image& image) const;
    };

    void noteNode(ino_t id, const Image::Node& before, const Image::Node& after);
    /// Applies the changes that `takes` names, and all that they follow. Returns the others.
    std::vector<Change> apply(Image& image, const std::function<bool(const Change&)>& takes) const;

    std::string m_folder;
    Image m_visible;
    Image m_durable;
    std::vector<Change> m_pending;
    /// While a file is open, no other is given its inode number.
    std::map<ino_t, Descriptor> m_pins;
};

} // namespace bindery::test::sweep
