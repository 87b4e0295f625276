package org.jadoube.coach;

import java.util.List;
import org.jadoube.game.Shape;
import org.jadoube.rules.Square;

/** The mate or material that the side not to move would get if it could move again. */
public record Threat(Proof proof) {
    public Square target() {
        return proof.from().landing(proof.first());
    }

    public List<Shape> arrows() {
        return proof.arrows();
    }
}
