#pragma once

#include "repair/formats/jsonrag/Frame.h"

#include <deque>
#include <memory>

namespace bindery::jsonrag {

/// A store file as some mends leave it. A record that they did not touch stays where the scan read it, so a draft can
/// be judged without a copy of the file. Only bytes() makes one. A draft is cheap to copy, and the scan must outlive
/// it.
class Draft
{
public:
    /// The file as it was scanned.
    explicit Draft(const Contents& scanned);

    /// Its records and their faults. After with() or closed(), the layout's bytes are only those of the frame, in which
    /// both lists are empty.
    const Contents& contents() const { return *m_contents; }
    std::string bytes() const;
    std::size_t size() const;
    bool isValid() const { return m_contents->isValid() && size() <= mostBytes; }

    /// `lists` were made from contents().
    Draft with(const Lists& lists) const;
    /// Another file altogether, which is read afresh.
    Draft replacedBy(std::string bytes) const;
    /// The same file, with all of it as the layout's bytes. That takes a copy if it has been edited.
    Draft inOnePiece() const;
    Draft compacted() const;
    // These three are only for a draft whose records have not been edited.
    Draft withoutByteOrderMarks() const;
    Draft cutAt(std::size_t offset) const;
    /// With the last brace, which is all that it lacks.
    Draft closed() const;

private:
    Draft framed(Frame frame, const Lists& lists) const;
    Draft holding(Layout layout) const;
    void forEachPiece(const std::function<void(std::string_view)>& take) const;

    /// The texts that mends have made. All drafts of one scan share them, and point into them.
    std::shared_ptr<std::deque<std::string>> m_texts = std::make_shared<std::deque<std::string>>();
    std::shared_ptr<const Contents> m_contents;
    /// Null while the layout's bytes are the whole file.
    std::shared_ptr<const Frame> m_frame;
    bool m_isCompact = false;
};

} // namespace bindery::jsonrag
