package hsr.algorithm.scanline;

/** The surfaces that were on in a span, and the one that was visible at its left end. */
final class SpanMemory {
    private enum Order {
        UNCHECKED,
        FIXED,
        MAY_CHANGE
    }

    final int[] surfaces;
    final int winner;
    private Order order = Order.UNCHECKED;

    SpanMemory(int[] surfaces, int winner) {
        this.surfaces = surfaces;
        this.winner = winner;
    }

    /** Whether the winner wins wherever these surfaces are all on. It is checked once, when the span first recurs. */
    boolean holds(SurfaceOrder depths) {
        if (order == Order.UNCHECKED) {
            order = Order.FIXED;
            for (int k = 0; k < surfaces.length && order == Order.FIXED; k++) {
                if (surfaces[k] != winner && !depths.isNearerThroughout(winner, surfaces[k])) {
                    order = Order.MAY_CHANGE;
                }
            }
        }
        return order == Order.FIXED;
    }
}
