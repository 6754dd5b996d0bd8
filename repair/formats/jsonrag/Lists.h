#pragma once

#include "model/formats/jsonrag/Contents.h"

namespace bindery::jsonrag {

/// The text of one record. It points into the store until it is given a new one.
class RecordText
{
public:
    RecordText() = default;
    explicit RecordText(const Element& record)
        : m_unchanged(&record)
    {
    }
    explicit RecordText(std::string text)
        : m_changed(std::move(text))
    {
    }

    RecordText& operator=(std::string text)
    {
        m_unchanged = nullptr;
        m_changed = std::move(text);
        return *this;
    }
    /// Leaves the record out of the store.
    void clear() { *this = std::string(); }

    std::string_view text() const { return m_unchanged != nullptr ? m_unchanged->text : m_changed; }
    bool empty() const { return text().empty(); }
    /// Null once it has a text of its own.
    const Element* unchanged() const { return m_unchanged; }
    void set(Field field, std::string_view value);

private:
    const Element* m_unchanged = nullptr;
    std::string m_changed;
};

/// A store's documents and chunks, to be edited. Each keeps its place, and new ones go at the end, unless the file is
/// broken. It must not outlive the contents.
struct Lists {
    explicit Lists(const Contents& contents);
    RecordText& at(const Violation& violation) { return (violation.isChunk ? chunks : documents)[violation.place]; }

    std::vector<RecordText> documents;
    std::vector<RecordText> chunks;
};

} // namespace bindery::jsonrag
