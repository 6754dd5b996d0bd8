#pragma once

#include "model/formats/llamaindex/MapFile.h"
#include "repair/common/Splice.h"

namespace bindery::llamaindex {

/// Changes to the maps of one file. Every entry that it is not told to change keeps its bytes.
class EditedFile
{
public:
    explicit EditedFile(const MapFile& old)
        : m_old(old)
    {
    }

    void set(std::string_view map, const std::string& id, std::string value);
    void drop(std::string_view map, const std::string& id);
    /// The file is to be written even if it is damaged, with its whole entries or with none. It gets these maps.
    void renew(bool keepsEntries, std::initializer_list<std::string_view> maps);

    /// The entry as the old file has it, unless that is to start empty.
    const MapFile::Entry* findOld(std::string_view map, std::string_view id) const;
    /// A damaged file is left as it is until it is renewed.
    bool isChanged() const { return m_isRenewed || (!m_changes.empty() && !m_old.damage); }
    Splice content() const;

private:
    struct Changes {
        /// "" drops an entry.
        std::unordered_map<std::string, std::string> values;
        /// The ids that were set, in that order.
        std::vector<std::string> order;
    };

    void addMap(Splice& content, const MapFile::Map& old, const Changes& changes) const;

    const MapFile& m_old;
    std::map<std::string_view, Changes> m_changes;
    std::vector<std::string_view> m_wantedMaps;
    bool m_isRenewed = false;
    bool m_keepsEntries = true;
};

} // namespace bindery::llamaindex
