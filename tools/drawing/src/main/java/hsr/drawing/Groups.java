package hsr.drawing;

import java.util.stream.IntStream;

/** Numbers from 0, joined into groups: a union-find. */
final class Groups {
    private final int[] parents;

    Groups(int count) {
        parents = IntStream.range(0, count).toArray();
    }

    /** The lowest number in its group. */
    int of(int member) {
        int root = member;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    void join(int a, int b) {
        int first = of(a);
        int second = of(b);
        parents[Math.max(first, second)] = Math.min(first, second);
    }
}
