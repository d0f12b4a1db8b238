### Model-made. No native speaker has read it.

pack = 예제
    .description = 빌려 쓸 아이디어가 하나씩 담긴 짧은 레벨 12개. 만드는 법은 파일에 적혀 있어요.

level-bomb-rain = 폭탄 비
    .description = 벽이 좁혀 오는 대신 폭탄이 점점 거세게 쏟아져요.
    .say-1 = 비가 올 것 같네요.

level-dark-maze = 어둠 속에서
    .description = 미로의 구조는 알지만 뭐가 있는지는 몰라요. 폭발이 길을 밝혀 줘요.

level-deathmatch = 데스매치
    .description = 모두 부활해요. 먼저 다섯 번 처치하면 이겨요.

level-hold-out = 1분 버티기
    .description = 몬스터가 계속 몰려와요. 1분이 지날 때까지 살아남으세요.
    .say-2 = 절반 지났어요. 이제 사냥개가 와요.

level-keys-and-doors = 열쇠와 문
    .description = 열쇠 둘, 스위치 하나, 과녁 하나가 저마다 문을 열어요.
    .say-3 = 문 세 개가 열렸어요.
    .say-4 = 나가는 길이 열렸어요.

level-one-against-three = 1 대 3
    .description = 상대는 한 팀이지만, 장비는 내가 더 좋아요.

level-regrowth = 자라는 덤불
    .description = 가운데 덤불은 다시 자라고, 잡초가 곳곳에 돋아나요.

level-three-bombs = 폭탄 세 개
    .description = 퍼즐이에요. 상자 여덟 개, 내 폭탄 세 개, 이미 불붙은 폭탄 두 개.
    .hint = 불붙은 폭탄을 가장 쓸모 있는 곳으로 차 보내세요.

level-tough-monster = 만만찮은 상대
    .description = 빠르고, 세 번 맞혀야 하고, 보석을 남기는 딱정벌레 한 마리.

level-tutorial = 튜토리얼
    .description = 표지판이 하나씩 가르쳐 줘요.
    .say-1 = 표지판으로 걸어가면 읽을 수 있어요.
    .say-2 = 상자 옆에 폭탄을 놓고 모퉁이 뒤로 숨으세요.
    .say-3 = 아이템을 먹으면 강해져요. 이건 화력을 올려 줘요.
    .say-4 = 슬라임을 잡으면 문이 열려요.
    .say-5 = 잘했어요. 이제 출구로 가요.

level-two-hit-blocks = 두 방 블록
    .description = 강철 상자는 두 번 맞혀야 해요. 한 번 맞으면 보통 상자가 돼요.

level-waves = 웨이브
    .description = 웨이브를 물리치면 다음 웨이브가 와요.
    .say-1 = 두 번째 웨이브!
    .say-2 = 마지막 웨이브!
