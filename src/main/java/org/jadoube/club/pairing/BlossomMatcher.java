package org.jadoube.club.pairing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a cheapest perfect matching by Edmonds' blossom method, with the dual values that prove it cheapest. The graph must
 * have a perfect matching, and no cost may be negative.
 */
final class BlossomMatcher {
    static final int UNMATCHED = -1;

    private enum Label {
        NONE,
        OUTER,
        INNER
    }

    private record Link(int from, int to) {
        Link reversed() {
            return new Link(to, from);
        }
    }

    /** One vertex, or an odd cycle of smaller blossoms that is treated as one. */
    private static final class Blossom {
        final int[] vertices;

        /** The cycle, from the child that holds the base. Each link joins a child to the next, and every second one is matched. */
        final List<Blossom> children;

        final List<Link> links;
        int base;
        long dual;
        Label label = Label.NONE;

        @Nullable
        Blossom parent;

        /** The edge by which the search reached an inner blossom. */
        @Nullable
        Link entry;

        Blossom(int base, int[] vertices, List<Blossom> children, List<Link> links) {
            this.base = base;
            this.vertices = vertices;
            this.children = children;
            this.links = links;
        }

        boolean isNeedless() {
            return dual == 0 && !children.isEmpty();
        }
    }

    private final int[] ends;
    private final long[] costs;
    private final int[] mate;
    private final int[][] edgesAt;
    private final Blossom[] leaf;
    private final Blossom[] top;

    /** For each vertex, the sum of the duals of all the blossoms that hold it. */
    private final long[] potential;

    private final Deque<Integer> unscanned = new ArrayDeque<>();

    /**
     * @param ends the two vertices of edge {@code e} are at {@code 2e} and {@code 2e + 1}
     * @param mate a matching of edges that cost nothing, which is completed in place
     */
    BlossomMatcher(int[] ends, long[] costs, int[] mate) {
        this.ends = ends;
        this.costs = costs;
        this.mate = mate;
        int[] degree = new int[mate.length];
        for (int end = 0; end < 2 * costs.length; end++) {
            degree[ends[end]]++;
        }
        edgesAt = new int[mate.length][];
        Arrays.setAll(edgesAt, vertex -> new int[degree[vertex]]);
        for (int end = 0; end < 2 * costs.length; end++) {
            edgesAt[ends[end]][--degree[ends[end]]] = end / 2;
        }
        leaf = new Blossom[mate.length];
        Arrays.setAll(leaf, vertex -> new Blossom(vertex, new int[] {vertex}, List.of(), List.of()));
        top = leaf.clone();
        potential = new long[mate.length];
    }

    /**
     * Completes the matching. A perfect matching is as cheap exactly when it uses only the edges that the answer allows, and
     * has the least possible sum of their numbers.
     *
     * @return for each edge, how many blossoms with a positive dual it leaves, or -1 if no cheapest matching uses it
     */
    int[] solve() {
        // A search from the lower of two players finds all the partners that the higher could have, and so takes one
        // step.
        for (int root = mate.length - 1; root >= 0; root--) {
            while (mate[root] == UNMATCHED && !augmentFrom(root)) {
                adjustDuals();
            }
        }
        Blossom[][] around = new Blossom[mate.length][];
        Arrays.setAll(around, this::bindingBlossoms);
        int[] crossings = new int[costs.length];
        for (int edge = 0; edge < costs.length; edge++) {
            Blossom[] first = around[ends[2 * edge]];
            Blossom[] second = around[ends[2 * edge + 1]];
            long slack = slack(edge);
            int shared = 0;
            while (shared < first.length && shared < second.length && first[shared].equals(second[shared])) {
                slack += 2 * first[shared++].dual;
            }
            crossings[edge] = slack == 0 ? first.length + second.length - 2 * shared : -1;
        }
        return crossings;
    }

    /** The blossoms with a positive dual that hold a vertex, the outermost first. */
    private Blossom[] bindingBlossoms(int vertex) {
        Deque<Blossom> binding = new ArrayDeque<>(0);
        for (Blossom blossom = leaf[vertex].parent; blossom != null; blossom = blossom.parent) {
            if (blossom.dual > 0) {
                binding.addFirst(blossom);
            }
        }
        return binding.toArray(new Blossom[0]);
    }

    /** Costs are doubled, so that every dual stays a whole number. */
    private long slack(int edge) {
        return 2 * costs[edge] - potential[ends[2 * edge]] - potential[ends[2 * edge + 1]];
    }

    private int otherEnd(int edge, int vertex) {
        return ends[2 * edge] + ends[2 * edge + 1] - vertex;
    }

    /** Grows an alternating tree along edges with no slack, and matches the root if that reaches an unmatched vertex. */
    private boolean augmentFrom(int root) {
        for (int vertex = 0; vertex < mate.length; vertex++) {
            if (top[vertex].isNeedless()) {
                dissolve(top[vertex]);
            }
            top[vertex].label = Label.NONE;
        }
        unscanned.clear();
        makeOuter(top[root]);
        while (!unscanned.isEmpty()) {
            int vertex = unscanned.remove();
            for (int edge : edgesAt[vertex]) {
                int other = otherEnd(edge, vertex);
                Blossom reached = top[other];
                if (reached.label == Label.INNER || reached.equals(top[vertex]) || slack(edge) != 0) {
                    continue;
                }
                if (reached.label == Label.OUTER) {
                    shrink(new Link(vertex, other));
                } else if (mate[reached.base] == UNMATCHED) {
                    augment(new Link(vertex, other));
                    return true;
                } else {
                    reached.label = Label.INNER;
                    reached.entry = new Link(vertex, other);
                    makeOuter(top[mate[reached.base]]);
                }
            }
        }
        return false;
    }

    private void makeOuter(Blossom blossom) {
        blossom.label = Label.OUTER;
        for (int vertex : blossom.vertices) {
            unscanned.add(vertex);
        }
    }

    /** Moves the tree's duals until another edge has no slack, or an inner blossom can be opened. */
    private void adjustDuals() {
        long step = Long.MAX_VALUE;
        for (int vertex = 0; vertex < mate.length; vertex++) {
            Blossom blossom = top[vertex];
            if (blossom.label == Label.INNER && !blossom.children.isEmpty()) {
                step = Math.min(step, blossom.dual);
            } else if (blossom.label == Label.OUTER) {
                for (int edge : edgesAt[vertex]) {
                    Blossom other = top[otherEnd(edge, vertex)];
                    if (other.label != Label.INNER && !other.equals(blossom)) {
                        step = Math.min(step, other.label == Label.OUTER ? slack(edge) / 2 : slack(edge));
                    }
                }
            }
        }
        if (step == Long.MAX_VALUE) {
            throw new IllegalArgumentException("The graph has no perfect matching");
        }
        for (int vertex = 0; vertex < mate.length; vertex++) {
            Blossom blossom = top[vertex];
            long change = switch (blossom.label) {
                case OUTER -> step;
                case INNER -> -step;
                case NONE -> 0;
            };
            potential[vertex] += change;
            if (vertex == blossom.base) {
                blossom.dual += change;
            }
        }
    }

    /** Makes one blossom of the odd cycle that an edge between two outer blossoms closes. */
    private void shrink(Link closing) {
        List<Blossom> near = pathToRoot(top[closing.from]);
        List<Blossom> far = pathToRoot(top[closing.to]);
        Blossom join = near.get(near.size() - 1);
        while (!near.isEmpty() && !far.isEmpty() && near.get(near.size() - 1).equals(far.get(far.size() - 1))) {
            join = near.remove(near.size() - 1);
            far.remove(far.size() - 1);
        }
        Collections.reverse(near);
        List<Blossom> cycle = new ArrayList<>(List.of(join));
        cycle.addAll(near);
        cycle.addAll(far);
        List<Link> links = new ArrayList<>();
        near.forEach(child -> links.add(linkTowardsRoot(child).reversed()));
        links.add(closing);
        far.forEach(child -> links.add(linkTowardsRoot(child)));
        int[] vertices = cycle.stream()
                .flatMapToInt(child -> Arrays.stream(child.vertices))
                .toArray();
        Blossom blossom = new Blossom(join.base, vertices, cycle, links);
        blossom.label = Label.OUTER;
        for (Blossom child : cycle) {
            child.parent = blossom;
            if (child.label == Label.INNER) {
                makeOuter(child);
            }
        }
        for (int vertex : vertices) {
            top[vertex] = blossom;
        }
    }

    private void dissolve(Blossom blossom) {
        for (Blossom child : blossom.children) {
            child.parent = null;
            if (child.isNeedless()) {
                dissolve(child);
            } else {
                for (int vertex : child.vertices) {
                    top[vertex] = child;
                }
            }
        }
    }

    private List<Blossom> pathToRoot(Blossom start) {
        List<Blossom> path = new ArrayList<>(List.of(start));
        for (Blossom at = start; mate[at.base] != UNMATCHED; ) {
            at = top[linkTowardsRoot(at).to];
            path.add(at);
        }
        return path;
    }

    private Link linkTowardsRoot(Blossom blossom) {
        return blossom.label == Label.INNER
                ? Objects.requireNonNull(blossom.entry).reversed()
                : new Link(blossom.base, mate[blossom.base]);
    }

    /** Swaps matched and unmatched edges all the way from an unmatched blossom back to the root. */
    private void augment(Link last) {
        Link link = last;
        while (true) {
            int towardsRoot = mate[top[link.from].base];
            match(link, top[link.from], top[link.to]);
            if (towardsRoot == UNMATCHED) {
                return;
            }
            link = Objects.requireNonNull(top[towardsRoot].entry);
        }
    }

    private void match(Link link, Blossom from, Blossom to) {
        rebase(from, link.from);
        rebase(to, link.to);
        mate[link.from] = link.to;
        mate[link.to] = link.from;
    }

    /** Matches a blossom's other vertices among themselves, so that this one is free to be matched outside it. */
    private void rebase(Blossom blossom, int vertex) {
        if (blossom.base == vertex) {
            return;
        }
        Blossom holder = leaf[vertex];
        while (!blossom.equals(holder.parent)) {
            holder = Objects.requireNonNull(holder.parent);
        }
        rebase(holder, vertex);
        int place = blossom.children.indexOf(holder);
        Collections.rotate(blossom.children, -place);
        Collections.rotate(blossom.links, -place);
        for (int child = 1; child < blossom.children.size(); child += 2) {
            match(blossom.links.get(child), blossom.children.get(child), blossom.children.get(child + 1));
        }
        blossom.base = vertex;
    }
}
