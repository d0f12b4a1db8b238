### Model-made. No native speaker has read it.

level-ambush = 매복
    .hint = 마지막 몬스터가 쓰러지면 더 몰려와요.
    .say-1 = 함정이에요!

level-barrage = 폭격
    .hint = 빨간 표식에 폭탄이 떨어져요. 계속 움직이세요.

level-dark = 정전
    .hint = 가까운 곳과 폭발이 비추는 곳만 보여요.

level-first = 내려가는 길
    .hint = 보호막이 한 번 막아 줘요. 그 뒤에 또 맞으면 도전이 끝나요.

level-hunt = 사냥
    .hint = 몬스터가 있는 곳 말고, 갈 곳에 폭탄을 놓으세요.

level-maze = 미로
    .hint = 출구를 찾으세요. 보석은 돌아서 갈 가치가 있어요.

level-powder = 화약실
    .hint = 화약통은 줄줄이 터져요.

level-siege = 포위
    .hint = 계속 몰려와요. 30초 동안 버티세요.

level-stable = 마구간
    .hint = 이 층에는 알이 있어요. 탈것은 한 번 대신 맞아 줘요.

level-vault = 금고실
    .hint = 첫 번째 문은 열쇠로, 두 번째 문은 과녁을 맞혀서 여세요.
    .say-2 = 나가는 길이 열렸어요.
