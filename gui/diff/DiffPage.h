#pragma once

#include "model/tables/TwoLevelModel.h"
#include "model/versions/TextDiff.h"

namespace bindery::gui {

/// Aligned rows made fit to be painted: invisible characters are spelt out, and lengths are bounded. Building one takes
/// time, so that is for a worker thread.
struct DiffPage {
    struct Range {
        int start = 0;
        int length = 0;
    };
    struct Side {
        /// 0 if this side has no line here.
        std::size_t number = 0;
        QString text;
        std::vector<Range> marks;
    };
    struct Row {
        AlignedRow::Kind kind = AlignedRow::Kind::Same;
        Side before;
        Side after;
        /// It is a sentence across both sides, held in `after`, with a short label in `before`.
        std::optional<Tone> note;
        bool isHighlighted = false;

        bool isChange() const { return !note && kind != AlignedRow::Kind::Same; }
    };

    std::vector<Row> rows;
    /// A KSyntaxHighlighting definition name, for the rows that are highlighted.
    QString language;

    void addNote(const QString& text, Tone tone, const QString& label = {});
    void addRows(const std::vector<AlignedRow>& aligned, const QString& rowLanguage);
    /// As a unified diff without line numbers.
    QString plainText() const;

private:
    std::size_t m_changes = 0;
};

} // namespace bindery::gui
