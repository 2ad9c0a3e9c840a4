// Stands for a world that ends as soon as it has started.
#include "os/parent_process.hpp"

int main(int count, char** words) {
    graft::host::parent::connect(count, words);
    return 1;
}
