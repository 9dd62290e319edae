online-side = { $seat ->
        [0] Řídíš zeleného hada, který začíná vlevo.
        [1] Řídíš modrého hada, který začíná vpravo.
       *[other] Řídíš hada označeného znakem #.
    }
