#include "gui/overview/OverviewPage.h"

#include "gui/overview/CollectionsPanel.h"
#include "gui/storage/SizeMap.h"
#include "model/Tr.h"
#include "model/store/Formats.h"
#include "model/store/Headline.h"
#include "model/store/Labels.h"

namespace bindery::gui {
namespace {

QString numberText(std::uint64_t number)
{
    return QLocale().toString(qulonglong{number});
}

/// A figure with its caption, which can be clicked or reached by keyboard.
class Card final : public QAbstractButton
{
public:
    Card(const char* objectName, Tone tone, const QString& statistic, const QString& caption)
    {
        setObjectName(objectName);
        setAccessibleName(statistic + ' ' + caption);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        auto* top = new QHBoxLayout;
        if (tone != Tone::Plain)
            top->addWidget(makeIconView(toneIcon(tone), 1.3));
        top->addWidget(makeLabel(statistic, TextStyle::Title), 1);
        auto* layout = makePageLayout(this);
        layout->setSpacing(0);
        top->setSpacing(em(this, 0.4));
        layout->addLayout(top);
        layout->addWidget(makeLabel(caption, TextStyle::Muted));
        for (auto* child : findChildren<QWidget*>())
            child->setAttribute(Qt::WA_TransparentForMouseEvents);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        Sheet::paintCard(*this, Tone::Plain, underMouse() || hasFocus());
    }
};

QVBoxLayout* startPanel(QWidget* panel, const QString& heading)
{
    auto* layout = makePageLayout(panel);
    layout->setSpacing(em(panel, 0.35));
    layout->addWidget(makeLabel(heading, TextStyle::Heading));
    return layout;
}

void addLine(QVBoxLayout* layout, const QIcon& icon, QWidget* widget)
{
    auto* row = new QHBoxLayout;
    row->addWidget(makeIconView(icon));
    row->addWidget(widget, 1);
    row->addStretch();
    layout->addLayout(row);
}

} // namespace

OverviewPage::OverviewPage(Navigator& navigator)
    : m_navigator(navigator)
    , m_upper(new QVBoxLayout)
    , m_collections(new CollectionsPanel(navigator))
    , m_lower(new QVBoxLayout)
{
    auto* content = new QWidget;
    auto* layout = makePageLayout(content);
    layout->setSpacing(em(this, 0.8));
    layout->addLayout(m_upper);
    layout->addWidget(m_collections);
    layout->addLayout(m_lower);
    layout->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void OverviewPage::displayCollections(const std::shared_ptr<const Inspection>& inspection, bool isAnotherStore)
{
    m_collections->display(inspection, isAnotherStore);
}

void OverviewPage::stop()
{
    m_collections->stop();
}

void OverviewPage::display(const Examination& examination, const ItemCatalogue& items)
{
    const auto& inspection = examination.inspection;
    clearLayout(m_upper);
    clearLayout(m_lower);
    m_upper->addWidget(
        makeHeadline(toneOf(inspection), verdictLabel(inspection), verdictSentence(inspection), "verdict"));
    if (!inspection.unreadable && !inspection.isOutline) {
        m_upper->addLayout(makeCards(examination, items));
        auto* columns = new QHBoxLayout;
        columns->addWidget(makeFindings(inspection), 1);
        columns->addWidget(makeRepairs(examination), 1);
        m_upper->addLayout(columns);
    } else if (!inspection.findings.empty()) {
        m_upper->addWidget(makeFindings(inspection));
    }
    if (auto map = StorageMap::of(examination); map.bytes() > 0 && !inspection.cancelled)
        m_lower->addWidget(makeSpace(std::move(map), inspection.capacity));
    m_lower->addLayout(makeStatistics(inspection));
}

QLayout* OverviewPage::makeCards(const Examination& examination, const ItemCatalogue& items)
{
    const auto& inspection = examination.inspection;
    const auto words = vocabularyOf(inspection.store);
    auto* cards = new QHBoxLayout;
    const auto add = [&](Card* card, const std::function<void()>& follow) {
        connect(card, &Card::clicked, this, follow);
        cards->addWidget(card, 1);
    };
    const auto addItems = [&](const char* name, ItemState state, Tone tone, const QString& caption) {
        add(new Card(name, tone, numberText(items.count(state)), caption),
            [this, state] { m_navigator.showItems({.state = state}); });
    };
    const bool anyFailed = items.count(ItemState::Failed) > 0;
    addItems("soundCard", ItemState::Ok, Tone::Good, words.soundCaption);
    addItems("failedCard", ItemState::Failed, anyFailed ? Tone::Bad : Tone::Plain, words.failedCaption);
    if (items.count(ItemState::Unmeasured) > 0)
        addItems("unmeasuredCard", ItemState::Unmeasured, Tone::Unknown, Tr::tr("Not checked"));
    const auto bytes = examination.reclaimable().second;
    add(new Card("reclaimableCard", inspection.cancelled ? Tone::Unknown : Tone::Plain,
                 inspection.cancelled ? Tr::tr("Unknown") : sizeText(bytes), Tr::tr("Reclaimable")),
        [this, bytes] { bytes > 0 ? m_navigator.previewReclaim() : m_navigator.showStorage({}); });
    if (const auto* offer = examination.offers.forOldVersions())
        add(new Card("oldVersionsCard", Tone::Plain, sizeText(examination.offers.oldVersionBytes()),
                     Tr::tr("In old versions")),
            [this, id = offer->id] { m_navigator.previewRepair(id); });
    if (!inspection.lock.isMoot)
        add(new Card("lockCard", toneOf(inspection.lock.state), labelOf(inspection.lock.state), Tr::tr("Lock")),
            [this] { m_navigator.showLocks(); });
    return cards;
}

QWidget* OverviewPage::makeFindings(const Inspection& inspection)
{
    auto* panel = new Sheet;
    auto* layout = startPanel(panel, Tr::tr("What was found"));
    for (const auto& group : groupFindings(inspection.findings))
        addLine(layout, toneIcon(toneOf(group.severity)),
                makeLink(group.summary(), [this, kind = group.kind] { m_navigator.showFindings(kind); }));
    if (const auto ignored = inspection.countIgnored())
        addLine(layout, toneIcon(Tone::Unknown),
                makeLink(Tr::tr("%n dismissed finding(s)", nullptr, plural(ignored)),
                         [this] { m_navigator.showFindings(nullptr); }));
    if (inspection.findings.empty())
        layout->addWidget(makeLabel(inspection.isPartial() ? Tr::tr("Nothing so far.") : Tr::tr("Nothing.")));
    layout->addStretch();
    auto* scope = makeLabel(scopeSentence(inspection), TextStyle::Muted);
    scope->setObjectName("scope");
    layout->addWidget(scope);
    return panel;
}

QWidget* OverviewPage::makeRepairs(const Examination& examination)
{
    constexpr std::size_t mostLines = 6;
    const auto& offers = examination.offers;
    auto* panel = new Sheet;
    auto* layout = startPanel(panel, Tr::tr("What Repair will do"));
    const auto say = [&](const QString& text) { layout->addWidget(makeLabel(text, TextStyle::Muted)); };
    const auto list = [&](RepairClass repairClass, const QIcon& icon, const QString& heading) {
        std::size_t count = 0;
        for (const auto& offer : offers.all) {
            if (offer.repairClass != repairClass || !examination.isWanted(offer) || ++count > mostLines)
                continue;
            if (count == 1)
                say(heading);
            addLine(layout, icon, makeLink(offer.title, [this, id = offer.id] { m_navigator.previewRepair(id); }));
        }
        if (count > mostLines)
            say(Tr::tr("… and %n more", nullptr, plural(count - mostLines)));
    };
    if (!offers.blockers.empty()) {
        say(offers.blockers.front().message);
    } else if (offers.settles) {
        say(Tr::tr("Put back the files of the interrupted repair %1, before anything else.").arg(*offers.settles));
    } else {
        list(RepairClass::Safe, lineIcon("repair", Tone::Good), Tr::tr("With one click, losing nothing:"));
        list(RepairClass::Choice, lineIcon("repair", Tone::Warning), Tr::tr("Only if you choose to:"));
        list(RepairClass::Refused, toneIcon(Tone::Unknown), Tr::tr("Refused, with the reason:"));
        if (std::ranges::none_of(offers.all, std::bind_front(&Examination::isWanted, &examination)))
            say(!worstCategory(examination.inspection)
                    ? Tr::tr("Nothing. There is no need.")
                    : Tr::tr("Nothing. The Problems page says what to do about each problem."));
    }
    layout->addStretch();
    return panel;
}

QWidget* OverviewPage::makeSpace(StorageMap map, const std::optional<Capacity>& capacity)
{
    auto* panel = new Sheet;
    auto* layout = startPanel(panel, Tr::tr("%1 on disk").arg(sizeText(map.bytes())));
    auto* bar = new SizeMap("spaceBar", [this](const std::string& key) { m_navigator.showStorage(key); });
    bar->setFixedHeight(em(this, 4));
    layout->addWidget(bar);
    layout->addWidget(makeLegend(map));
    bar->setMap(std::move(map));
    if (capacity)
        layout->addWidget(makeCapacityGauge(*capacity));
    return panel;
}

QLayout* OverviewPage::makeStatistics(const Inspection& inspection)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(em(this, 1.5));
    for (const auto& statistic : inspection.statistics) {
        if (!statistic.key.empty())
            row->addWidget(
                makeLink(statisticText(statistic), [this, key = statistic.key] { m_navigator.showDocument(key, {}); }));
        else if (const auto bit = inspection.facetBit(statistic.facet))
            row->addWidget(makeLink(statisticText(statistic), [this, bit] { m_navigator.showItems({.facets = bit}); }));
    }
    row->addStretch();
    return row;
}

} // namespace bindery::gui
