// Reads its own files, and measures text.
#include <graft/files.hpp>
#include <graft/graft.hpp>

namespace {

class Book final : public graft::Gameobject {
public:
    static void describe(graft::Type<Book>& type) {
        type.property("late", &Book::late, "A file to read in the first tick");
        type.state("text", &Book::text);
        type.state("bytes", &Book::bytes);
        graft::readText("book.txt");
        graft::readBytes("book.txt");
    }

    void update(float /*dt*/) override {
        const char* path = late.empty() ? "book.txt" : late.text;
        text = graft::Name{graft::readText(path).data()};
        bytes = static_cast<int>(graft::readBytes(path).size());
    }

    void render(graft::Canvas& canvas) const override {
        if (!text.empty()) {
            const graft::Canvas screen = canvas.onScreen();
            screen.fill({{0, 40}, screen.measure(text.text, 100)}, graft::rgb(0xff0000));
            screen.text({0, 40}, text.text, graft::rgb(0x00ff00), graft::Align::left, 100);
        }
    }

private:
    graft::Name late;
    graft::Name text;
    int bytes = 0;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Book>("book");
}
