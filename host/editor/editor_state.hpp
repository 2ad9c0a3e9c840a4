// All that the editor's panels share, and what they can ask for. It draws nothing.
#pragma once

#include "editor/canvas_view.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/review.hpp"
#include "editor/files/drafts.hpp"
#include "editor/proof_keeper.hpp"
#include "editor/worlds/preview.hpp"
#include "editor/worlds/type_survey.hpp"

#include <deque>

namespace graft::host::editor {

enum class Tool { brush, eraser, rectangle, line, fill, eyedropper, select };
enum class Dialog { none, open, saveAs, unsaved, conflict, draft, share, help, error };

/// A click on a thing is awaited.
struct Picking {
    std::string prompt;
    std::function<void(const Selection& target)> onPicked;
};

class EditorState {
public:
    EditorState(OpenLevel first, Folders gameFolders, const std::vector<PluginPtr>& plugins);
    EditorState(const EditorState&) = delete;
    EditorState& operator=(const EditorState&) = delete;
    /// It leaves a draft of any changes that are not saved.
    ~EditorState();

    /// Call it at the start of each frame.
    void update(const std::vector<PluginPtr>& plugins);
    /// After the frame's edits. It waits a moment for the plugins to draw them.
    void refresh();

    [[nodiscard]] Document& document() { return level.document; }
    [[nodiscard]] const Document& document() const { return level.document; }
    [[nodiscard]] Edits edits() { return {level.document, *types}; }
    /// Adds to the open step. At an Error it takes the step back, and says why.
    void edit(const std::function<void(Edits& edits)>& change);
    void commit();
    void undo();
    void redo();

    void chooseBrush(const Thing& thing);
    /// From where it was lifted, so that it wipes out nothing that it only passes over.
    void moveSelection(GridCell offset);
    void paste(const std::string& text);

    /// Runs `then` once nothing would be lost by it, which may take a question.
    void afterSaving(std::function<void()> then);
    /// It asks first if the file has changed, unless it `overwrites`.
    void save(bool overwrites = false);
    void saveAs(const std::string& title);
    void discardChanges();
    /// `read` may throw an Error, which is shown.
    void open(const std::function<OpenLevel()>& read);
    void restore(const Draft& draft);
    void flushDraft();

    /// A script that the player has finished the level with is tried first.
    void prove(bool searches, const std::string& script = {});
    [[nodiscard]] Level levelNow() const;

    /// For a few seconds, in the status bar.
    void say(const std::string& text, bool isBad = false);
    /// Shows any Error that it throws in a dialog. False then.
    bool attempt(const std::function<void()>& action);
    /// The one that is most like the thing; null until there are pictures.
    [[nodiscard]] const PaletteItem* itemFor(const Thing& thing) const;

    Folders folders;
    WorldSetup setup;
    OpenLevel level;
    std::shared_ptr<const TypeIndex> types = std::make_shared<const TypeIndex>();
    std::shared_ptr<const Palette> palette = std::make_shared<const Palette>();
    std::shared_ptr<const PreviewResult> picture = std::make_shared<const PreviewResult>();
    Review review;
    ProofKeeper proofs;
    std::shared_ptr<const JumpArcs> jumps = std::make_shared<const JumpArcs>();
    std::vector<Vec2> trail; ///< of the last test run, less the document's shift

    CanvasView view;
    GridCell cursor; ///< where the mouse last was on the level
    Tool tool = Tool::brush;
    Thing brush;
    std::deque<Thing> recent;
    std::optional<Selection> selection;
    std::optional<Picking> picking;
    bool showsGrid = true;
    bool showsJump = false;
    bool showsLinks = true;
    bool showsDarkness = true;
    bool showsRoutes = true;

    Dialog dialog = Dialog::none;
    std::string dialogKey; ///< that was pressed for it in this frame
    std::string errorText;
    std::vector<Draft> drafts; ///< that are on offer
    std::function<void()> waitsForSave;
    std::string message;
    bool isMessageBad = false;
    std::chrono::steady_clock::time_point messageEnds;

    // For the screen to carry out.
    /// From a cell, or else from the level's start.
    std::optional<std::optional<GridCell>> wantsTest;
    enum class Exit { none, toTitle, quit } exit = Exit::none;

private:
    /// What has just been moved or pasted, and can still be put elsewhere at no cost.
    struct Floating {
        std::function<Selection(Edits& edits, GridCell offset)> place;
        GridCell offset{};
        std::uint64_t versionBefore = 0;
        std::uint64_t version = 0;
        Selection selection{};
    };

    void beginLevel();
    void surveyAnew();
    void takeSurvey();
    void followDisk();
    void followShift();
    void measureJumpsIfNeeded();
    void stepHistory(void (Document::*step)());
    void placeFloating(Floating next);
    [[nodiscard]] ProofKeeper::Subject proofSubject() const;

    DraftKeeper draftKeeper{folders};
    Preview preview;
    std::unique_ptr<BackgroundJob<TypeSurvey>> survey;
    std::unique_ptr<BackgroundJob<JumpArcs>> jumpMeasure;
    std::optional<Thing> measuredHero;
    std::optional<Floating> floating;
    LevelPtr drawn;
    std::uint64_t drawnVersion = 0;
    std::shared_ptr<const TypeIndex> reviewedWith;
    GridCell shiftSeen;
    bool isLevelNew = true;
};

} // namespace graft::host::editor
