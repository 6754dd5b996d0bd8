#include "gui/compare/ChangePane.h"

#include "gui/common/Images.h"
#include "gui/compare/ImagePair.h"
#include "gui/session/Actions.h"
#include "model/Tr.h"

#include <QAction>
#include <QCheckBox>
#include <QToolButton>

namespace bindery::gui {
namespace {

using Images = std::array<ImagePair::Side, 2>;

/// Unset unless one side is an image that can be shown.
std::optional<Images> imagesOf(const Result<std::vector<Section>>& sections, const Change& change, const QColor& ink)
{
    const auto* files =
        sections && !sections->empty() && sections->front().files ? &sections->front().files.value() : nullptr;
    if (files == nullptr)
        return std::nullopt;
    const auto sideOf = [&](const std::string& bytes, bool isThere) -> ImagePair::Side {
        const auto image = decodeImage(bytes, ink);
        if (image.isNull())
            return {image, isThere ? Tr::tr("%1, which cannot be shown").arg(sizeText(bytes.size()))
                                   : Tr::tr("Not in this version")};
        return {image, sizeText(bytes.size())};
    };
    Images images{sideOf(files->first, change.before != nullptr), sideOf(files->second, change.after != nullptr)};
    return images[0].image.isNull() && images[1].image.isNull() ? std::nullopt : std::optional(std::move(images));
}

DiffPage pageOf(const Result<std::vector<Section>>& sections, const Change& change)
{
    DiffPage page;
    if (!sections) {
        page.addNote(Tr::tr("It cannot be compared. %1.").arg(sections.error().text()), Tone::Warning);
        return page;
    }
    if (change.kind == Change::Kind::Broken)
        page.addNote(change.problem, Tone::Bad);
    for (const auto& section : *sections) {
        if (!section.title.isEmpty())
            page.addNote(section.title, Tone::Note);
        page.addRows(section.rows, section.language);
    }
    if (page.rows.empty())
        page.addNote(Tr::tr("It is empty."), Tone::Note);
    return page;
}

} // namespace

ChangePane::ChangePane(const Actions& actions, const std::function<void()>& onRestore)
    : m_title(new ElidedLabel(TextStyle::Heading))
    , m_place(new ElidedLabel(TextStyle::Muted))
    , m_unified(new QCheckBox(Tr::tr("&Unified")))
    , m_restore(makeButton(Tr::tr("Restore Th&is…"), "restoreItem"))
    , m_view(new DiffView("changeDiff"))
    , m_images(new ImagePair)
{
    m_title->setObjectName("changeTitle");
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_title);
    names->addWidget(m_place);
    m_unified->setObjectName("unified");
    auto* row = new QHBoxLayout;
    row->addLayout(names, 1);
    row->addWidget(m_unified);
    for (auto* action : {actions.previous, actions.next}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    row->addWidget(m_restore);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, em(this, 0.3), 0, 0);
    layout->addLayout(row);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_images, 1);
    connect(m_unified, &QCheckBox::toggled, m_view, &DiffView::setUnified);
    connect(m_restore, &QPushButton::clicked, this, onRestore);
}

void ChangePane::display(const std::shared_ptr<const Diff>& diff, const Change* change)
{
    m_loading.abandon();
    m_view->setPage({});
    m_title->setFullText(change == nullptr ? QString() : excerpt(change->title, 200));
    m_place->setFullText(
        change == nullptr || change->entry().key == change->title ? QString() : escapedForDisplay(change->entry().key));
    m_images->hide();
    m_view->show();
    if (change == nullptr)
        return;
    m_loading.start(
        [diff, change, ink = palette().color(QPalette::Text)] {
            const auto sections = diff->sectionsOf(*change);
            return std::pair(pageOf(sections, *change), imagesOf(sections, *change, ink));
        },
        [this](std::pair<DiffPage, std::optional<Images>> loaded) {
            m_view->setVisible(!loaded.second);
            m_unified->setVisible(!loaded.second);
            m_images->setVisible(loaded.second.has_value());
            m_images->display(std::move(loaded.second).value_or(Images()));
            m_view->setPage(std::move(loaded.first));
        });
}

void ChangePane::explain(const QString& title, const QStringList& lines)
{
    m_title->setFullText(title);
    DiffPage page;
    for (const auto& line : lines)
        page.addNote(line, lines.size() == 1 ? Tone::Note : Tone::Plain);
    m_view->setPage(std::move(page));
}

void ChangePane::offerRestoring(std::size_t count)
{
    m_restore->setText(count > 1 ? Tr::tr("Restore These %1…").arg(QLocale().toString(qulonglong{count}))
                                 : Tr::tr("Restore Th&is…"));
    m_restore->setVisible(count > 0);
}

} // namespace bindery::gui
