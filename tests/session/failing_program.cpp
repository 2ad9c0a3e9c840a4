// Stands for a world that ends as soon as it starts.
int main() {
    return 1;
}
